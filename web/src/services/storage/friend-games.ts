/** The stored games with friends, which their ids set apart from a library of any size. */

import { endingOf } from '../../model/ending.ts';
import { playedEntry } from '../../model/entry.ts';
import { FRIEND_PREFIX, type FriendEntry, isFriendEntry } from '../../model/friend-game.ts';
import { lineOf } from '../../model/full-game.ts';
import { parseSavedGame, readSavedGame, type SavedGame } from '../../model/saved-game.ts';
import { announceChange } from './changes.svelte.ts';
import { database } from './database.ts';

export async function loadFriendGames(): Promise<FriendEntry[]> {
  const ids = IDBKeyRange.bound(FRIEND_PREFIX, `${FRIEND_PREFIX}\uffff`);
  const { store } = (await database()).transaction('games');
  // Every visit asks, and most players have none: for them no record is read.
  if ((await store.count(ids)) === 0) return [];
  return (await store.getAll(ids)).flatMap((raw) => {
    try {
      return [playedEntry(parseSavedGame(raw), raw)].filter(isFriendEntry);
    } catch {
      // The library shows it among the games that cannot be read.
      return [];
    }
  });
}

/** Gives the game as it is to be, or nothing to leave it as it is. */
export type GameChange = (old: SavedGame | undefined) => SavedGame | undefined;

/** Reads and writes in one transaction. Throws a `Fault` rather than write over what it cannot read. */
export async function updateFriendGame(id: string, change: GameChange) {
  const { store, done } = (await database()).transaction('games', 'readwrite');
  const write = async () => {
    const raw = await store.get(id);
    const saved = change(raw === undefined ? undefined : readSavedGame(raw));
    return saved ? [await store.put({ ...saved, ending: endingOf(lineOf(saved.game)) }, id)] : [];
  };
  const [ids] = await Promise.all([write(), done]);
  announceChange({ store: 'games', ids });
}
