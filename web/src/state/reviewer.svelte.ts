/** Reviews finished games while the engine has nothing better to do. */

import { untrack } from 'svelte';
import { once } from '../lib/once.ts';
import { dayOf } from '../model/days.ts';
import { digestId, hasOwnSide } from '../model/digest.ts';
import type { SavedGame } from '../model/saved-game.ts';
import { digestGame } from '../services/digest.ts';
import { loadPlayed } from '../services/storage/catalogue.ts';
import { libraryVersion } from '../services/storage/changes.svelte.ts';
import { digests } from './learning.ts';
import { currentAddress } from './router.svelte.ts';
import { session } from './session.svelte.ts';

export interface OwnGame {
  /** Its digest's. */
  id: string;
  saved: SavedGame;
  day: number;
}

/** So many of the latest games are checked at each visit for a deeper review than their digest's. */
const RECHECKED = 3;
/** After this many failures in a row the fault is not the games'. */
const MOST_FAILURES = 3;

/** Plain http has no locks. There, two windows on show at once may both do the same work. */
const alone = (signal: AbortSignal, work: () => Promise<void>) =>
  navigator.locks ? navigator.locks.request('outflank.review', { signal }, work) : work();

export class Reviewer {
  /** The finished games that had one player here, latest first. */
  games = $state.raw<OwnGame[]>([]);
  isWorking = $state(false);
  /** Games, by their own id, whose digest is known to be as deep as their review. */
  readonly #checked = new Set<string>();
  /** Those that have been on the review screen. */
  readonly #opened = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #runs = 0;

  readonly waiting = $derived(this.games.filter(({ id }) => !digests.entries[id]));

  async load() {
    this.games = (await loadPlayed())
      .filter(({ ending, saved }) => ending.result && hasOwnSide(saved))
      .map(({ saved }) => ({ id: digestId(saved), saved, day: dayOf(saved.updatedAt) }))
      .sort((a, b) => b.saved.updatedAt - a.saved.updatedAt);
  }

  /** The review screen may deepen this game's review. */
  recheck(gameId: string) {
    this.#opened.add(gameId);
    this.#checked.delete(gameId);
  }

  /** Does what there is to do. It never fails: whatever is left waits for the next time. */
  async catchUp(signal: AbortSignal) {
    const run = ++this.#runs;
    this.isWorking = true;
    this.#queue = this.#queue.then(() => this.#work(signal)).catch(() => {});
    await this.#queue;
    if (run === this.#runs) this.isWorking = false;
  }

  async #work(signal: AbortSignal) {
    const failed = new Set<string>();
    for (let failures = 0; failures < MOST_FAILURES && !signal.aborted; ) {
      await this.load();
      if (this.games.length > 0 && digests.all.length === 0) await digests.load();
      const game = this.games.find((it, at) => !failed.has(it.id) && this.#isDue(it, at));
      if (!game) return;
      try {
        await alone(signal, () => this.#digest(game, signal));
        failures = 0;
      } catch {
        failed.add(game.id);
        failures += 1;
      }
    }
  }

  #isDue({ id, saved }: OwnGame, place: number) {
    if (!digests.entries[id]) return true;
    return !this.#checked.has(saved.id) && (place < RECHECKED || this.#opened.has(saved.id));
  }

  async #digest({ id, saved }: OwnGame, signal: AbortSignal) {
    // Another tab may have done it while this one waited for the lock.
    await digests.load();
    const earlier = digests.entries[id];
    const digest = await digestGame(saved, earlier, signal);
    if (!earlier || digest.deep > earlier.deep) await digests.put({ [id]: digest });
    this.#checked.add(saved.id);
  }
}

export const reviewer = new Reviewer();

/** The screens on which nobody waits for the engine, or only for a moment. */
const QUIET_SCREENS = ['learn', 'practice', 'progress'];

function isQuiet() {
  const { screen } = currentAddress();
  if (screen === 'play') return !session.inProgress && !session.isComputersTurn;
  return QUIET_SCREENS.includes(screen);
}

/** From now on the reviewer works whenever it may, and stops in mid-search when it may not. */
export const reviewInBackground = once(async () => {
  // A tab that is out of sight would take the processor from the one in play.
  let isHidden = $state(document.hidden);
  document.addEventListener('visibilitychange', () => {
    isHidden = document.hidden;
  });
  $effect.root(() => {
    const mayWork = $derived(!isHidden && isQuiet());
    $effect(() => {
      const { screen, path } = currentAddress();
      if (screen === 'review' && path[0]) reviewer.recheck(path[0]);
    });
    $effect(() => {
      if (!mayWork) return;
      const stop = new AbortController();
      $effect(() => {
        void [libraryVersion(), currentAddress()];
        untrack(() => reviewer.catchUp(stop.signal));
      });
      return () => stop.abort();
    });
  });
}).get;
