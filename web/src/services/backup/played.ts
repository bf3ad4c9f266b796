/** Merges games played here. The backup and the library may each hold a later state of one game. */

import type { PlayedEntry } from '../../model/entry.ts';
import { identityOf, isSamePlay, randomId, type SavedGame } from '../../model/saved-game.ts';
import type { Writing } from '../storage/database.ts';
import { CURRENT } from '../storage/games.ts';
import type { Placed } from '../storage/imports.ts';
import { slicesOf } from '../storage/slices.ts';

/** Whether keeping only `a` loses nothing of `b`. */
function supersedes(a: SavedGame, b: SavedGame): boolean {
  const line = [...a.game.moves, ...a.undone];
  if (!b.game.moves.every((move, index) => line[index] === move)) return false;
  // Merely opening a game renews its time, so one that went further wins even if it is older.
  const wentFurther =
    a.game.moves.length > b.game.moves.length && !b.game.resigned && b.undone.length === 0;
  return wentFurther || a.updatedAt >= b.updatedAt;
}

export interface PlacedPlayed extends Placed {
  /** Whether it was added beside another state of the same game. */
  isSecondVersion: boolean;
}

/** The answers are in the order of `incoming`. A game that is on a board is never written over. */
export async function mergePlayed(
  transaction: Writing,
  incoming: PlayedEntry[],
  present: PlayedEntry[],
  inPlay: string,
): Promise<PlacedPlayed[]> {
  const store = transaction.objectStore('games');
  const onBoard = [inPlay, await transaction.objectStore('values').get(CURRENT)];
  const taken = new Set(await store.getAllKeys());
  const families = new Map<string, SavedGame[]>();
  for (const { saved } of present)
    families.set(identityOf(saved), [...(families.get(identityOf(saved)) ?? []), saved]);
  const replaced = new Set<SavedGame>();

  const merge = async ({ saved, ending }: PlayedEntry): Promise<PlacedPlayed> => {
    const family = families.get(identityOf(saved)) ?? [];
    const known = family.find((own) => isSamePlay(own, saved) || supersedes(own, saved));
    if (known) return { id: known.id, fate: 'duplicate', isSecondVersion: false };
    const earlier = family.find(
      (own) => !onBoard.includes(own.id) && !replaced.has(own) && supersedes(saved, own),
    );
    if (earlier) replaced.add(earlier);
    const id = earlier?.id ?? (taken.has(saved.id) ? randomId() : saved.id);
    taken.add(id);
    await store.put({ ...saved, id, ending }, id);
    const isSecondVersion = !earlier && family.length > 0;
    return { id, fate: earlier ? 'completed' : 'added', isSecondVersion };
  };

  const placed: PlacedPlayed[] = [];
  for (const slice of slicesOf(incoming)) placed.push(...(await Promise.all(slice.map(merge))));
  return placed;
}
