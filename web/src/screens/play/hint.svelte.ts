import type { Position } from '../../model/rules.ts';
import { askEngine } from '../../services/engine/client.ts';
import { awaitCause, loadAllWords, t } from '../../text/words.ts';

async function fetchHint(position: Position, signal: AbortSignal) {
  const [hint, { default: Words, boardMarks }] = await Promise.all([
    askEngine('hint', [position], { signal }),
    import('./CoachWords.svelte'),
    loadAllWords(),
  ]);
  signal.throwIfAborted();
  // The words name the move, so its ring needs no key.
  const keyed = hint.marks.filter(({ meaning }) => meaning !== 'best');
  return { Words, words: { text: hint.text, keyed }, marks: boardMarks(hint.marks) };
}

export class HintRequest {
  waiting = $state(false);
  given = $state.raw<Awaited<ReturnType<typeof fetchHint>> | null>(null);
  failure = $state<string | null>(null);
  #stop: AbortController | undefined;

  /** Resolves to whether a hint was given. */
  async ask(position: Position): Promise<boolean> {
    this.clear();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.waiting = true;
    try {
      const { isWithheld } = await import('../../state/friends.svelte.ts');
      const withheld = await isWithheld(position);
      signal.throwIfAborted();
      if (withheld) this.failure = t('friend-no-hint');
      else this.given = await fetchHint(position, signal);
    } catch (error) {
      const cause = await awaitCause(error);
      if (signal.aborted) return false;
      this.failure = t('play-hint-failed', { cause });
    }
    this.waiting = false;
    return this.given !== null;
  }

  clear() {
    this.#stop?.abort();
    this.waiting = false;
    this.given = null;
    this.failure = null;
  }
}
