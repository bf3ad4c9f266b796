/**
 * Keeps the game in play saved. IndexedDB drops a write when the tab closes under it, so each
 * change is first noted in localStorage, which is synchronous, and finished at the next start.
 */

import * as v from 'valibot';
import { itemKeys, readItem, removeItem, writeItem } from '../lib/web-storage.ts';
import { randomId, readSavedGame, type SavedGame } from '../model/saved-game.ts';
import { announceChange, onChange } from '../services/storage/changes.svelte.ts';
import {
  loadGame,
  loadLatestGame,
  type Stamp,
  type StoredGame,
  storeGame,
} from '../services/storage/games.ts';
import { reportStorageFailure, reportStorageWorks } from './storage-health.ts';

const JOURNAL = 'outflank.unsaved.';
const TAB_GAME = 'outflank.game';

const Entry = v.object({
  saved: v.unknown(),
  base: v.object({ writer: v.string(), serial: v.number() }),
});

function readJournal() {
  return itemKeys('localStorage')
    .filter((key) => key.startsWith(JOURNAL))
    .flatMap((key) => {
      try {
        const { saved, base } = v.parse(Entry, readItem('localStorage', key));
        return [{ key, base, saved: readSavedGame(saved) }];
      } catch {
        // Left where it is, for the version that wrote it.
        return [];
      }
    })
    .sort((a, b) => a.saved.updatedAt - b.saved.updatedAt);
}

/** This tab's game if it is reloading, else the one played last. */
export async function restoreGame(): Promise<StoredGame | undefined> {
  const journal = readJournal();
  let own = readItem('sessionStorage', TAB_GAME);
  try {
    for (const { key, saved, base } of journal) {
      const id = await storeGame(saved, base);
      if (own === saved.id) own = id;
      removeItem('localStorage', key);
    }
    return (typeof own === 'string' && (await loadGame(own))) || (await loadLatestGame());
  } catch (error) {
    reportStorageFailure(error);
    const saved = journal.at(-1)?.saved;
    return saved && { id: saved.id, saved };
  }
}

interface Listener {
  /** This game as it is stored, which another tab may have changed. */
  changedElsewhere(saved: SavedGame): void;
  /** Another tab had changed this game unseen, so this tab's version now has this id. */
  forked(id: string): void;
}

export class Autosave {
  readonly #writer = randomId();
  readonly #listener: Listener;
  #serial = 0;
  #writing = Promise.resolve();
  /** Replaced whenever the tab turns to another game; queued writes keep their own. */
  #open: { latest: SavedGame; id: string; base: Stamp; unsaved: boolean } | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    onChange(({ ids }, isFromOtherTab) => {
      if (isFromOtherTab && this.#open && ids.includes(this.#open.id)) this.#catchUp();
    });
    // A frozen tab hears no messages.
    document.addEventListener('visibilitychange', () => document.hidden || this.#catchUp());
  }

  /** Follows a game from now on, as it was read from the store or newly made. */
  follow(saved: SavedGame) {
    this.#open = { latest: saved, id: saved.id, base: saved.stamp, unsaved: false };
    writeItem('sessionStorage', TAB_GAME, saved.id);
  }

  save(game: SavedGame) {
    const open = this.#open;
    if (!open) return;
    const saved = { ...game, stamp: { writer: this.#writer, serial: ++this.#serial } };
    const key = `${JOURNAL}${this.#writer}.${saved.id}`;
    open.latest = saved;
    open.unsaved = true;
    writeItem('localStorage', key, { saved, base: open.base });

    this.#writing = this.#writing.then(async () => {
      try {
        const id = await storeGame({ ...saved, id: open.id }, open.base);
        if (open.latest === saved || open.latest.id !== saved.id) removeItem('localStorage', key);
        if (id !== open.id && open === this.#open) {
          writeItem('sessionStorage', TAB_GAME, id);
          this.#listener.forked(id);
        }
        open.id = id;
        open.base = saved.stamp;
        if (open.latest === saved) open.unsaved = false;
        announceChange({ store: 'games', ids: [id] });
        reportStorageWorks();
      } catch (error) {
        reportStorageFailure(error);
      }
    });
  }

  /** Resolves when every change so far has been written, or has failed. */
  settled() {
    return this.#writing;
  }

  async #catchUp() {
    const open = this.#open;
    if (!open) return;
    const before = open.latest;
    const found = await loadGame(open.id).catch(() => undefined);
    const idle = open === this.#open && open.latest === before && !open.unsaved;
    if (!idle || !found || !('saved' in found)) return;
    open.base = found.saved.stamp;
    open.latest = found.saved;
    this.#listener.changedElsewhere(found.saved);
  }
}
