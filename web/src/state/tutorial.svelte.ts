import { readItem, writeItem } from '../lib/web-storage.ts';

const KEY = 'outflank.tutorial';
const STANDINGS = ['declined', 'done'] as const;
type Standing = (typeof STANDINGS)[number];

function read() {
  const stored = readItem('localStorage', KEY) as { standing?: unknown } | null | undefined;
  return STANDINGS.find((standing) => standing === stored?.standing);
}

/** Whether the tutorial has been taken or turned down in this browser. */
class Tutorial {
  standing = $state(read());

  finish() {
    this.#settle('done');
  }

  decline() {
    this.#settle(read() ?? 'declined');
  }

  #settle(standing: Standing) {
    this.standing = standing;
    writeItem('localStorage', KEY, { version: 1, standing });
  }
}

export const tutorial = new Tutorial();
