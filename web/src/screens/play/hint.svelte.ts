import type { Position } from '../../model/rules.ts';
import { askEngine } from '../../services/engine/client.ts';
import { awaitCause, t } from '../../text/words.ts';
import type { Mark } from '../../ui/board/types.ts';

export class HintRequest {
  waiting = $state(false);
  text = $state<string | null>(null);
  marks = $state.raw<Mark[]>([]);
  #stop: AbortController | undefined;

  /** Resolves to whether a hint was given. */
  async ask(position: Position): Promise<boolean> {
    this.clear();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.waiting = true;
    try {
      ({ text: this.text, marks: this.marks } = await askEngine('hint', [position], { signal }));
    } catch (error) {
      const cause = await awaitCause(error);
      if (signal.aborted) return false;
      this.text = t('play-hint-failed', { cause });
    }
    this.waiting = false;
    return this.marks.length > 0;
  }

  clear() {
    this.#stop?.abort();
    this.waiting = false;
    this.text = null;
    this.marks = [];
  }
}
