/** Records the engine's help with a game that another tab is playing. */

import * as v from 'valibot';
import { endingOf } from '../../model/ending.ts';
import { lineOf } from '../../model/full-game.ts';
import { type Position, replay } from '../../model/rules.ts';
import { isUntouched, readSavedGame } from '../../model/saved-game.ts';
import { announceChange } from './changes.svelte.ts';
import { database } from './database.ts';
import { CURRENT } from './games.ts';

/** The record marked as aided, if its game is waiting for a move in one of these positions. */
function withHint(stored: unknown, positions: Position[]) {
  try {
    const saved = readSavedGame(stored);
    const { now, result } = replay(saved.game);
    const isDue = !result && !isUntouched(saved) && positions.includes(now.position);
    if (!isDue || saved.usedHint) return undefined;
    return { ...saved, usedHint: true, ending: endingOf(lineOf(saved.game)) };
  } catch {
    // A record that cannot be read is never written over.
    return undefined;
  }
}

/**
 * Marks the game last played in any tab. Its stamp is kept, so the tab that plays it sees no
 * conflict, and its next save keeps the mark.
 */
export async function noteHintInStore(positions: Position[]) {
  const transaction = (await database()).transaction(['games', 'values'], 'readwrite');
  const games = transaction.objectStore('games');
  const write = async () => {
    const id = await transaction.objectStore('values').get(CURRENT);
    const aided = v.is(v.string(), id) && withHint(await games.get(id), positions);
    return aided ? [await games.put(aided, id)] : [];
  };
  const [ids] = await Promise.all([write(), transaction.done]);
  announceChange({ store: 'games', ids });
}
