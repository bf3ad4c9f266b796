/** The library, for the screens that add one game to it or take one out. */

import { endingOf } from '../../model/ending.ts';
import { detailsOf, type Entry } from '../../model/entry.ts';
import { type FullGame, gameOf, lineOf } from '../../model/full-game.ts';
import type { Arrival } from '../../model/imported-game.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { mergeIntoLibrary } from './merge.ts';

/**
 * Stores a game from a link, unless it is there already, and returns its id for `#/review/ID`.
 * Rejects if storage is blocked or full: `causeOf` words the error.
 */
export async function keepGame({ game, details }: FullGame): Promise<string> {
  const line = lineOf(game);
  const arrival: Arrival = {
    addedAt: Date.now(),
    source: { kind: 'link' },
    number: 1,
    game: line,
    details,
    notes: [],
    ending: endingOf(line),
  };
  const [placed] = (await mergeIntoLibrary({ imported: [arrival] })).placed;
  if (!placed) throw new Error('the game was not stored');
  return placed.id;
}

/** A game of the library, or the one in play, ready for export. */
export function fullGameOf(entry: Entry | SavedGame): FullGame {
  return 'details' in entry
    ? { game: gameOf(entry.game), details: entry.details }
    : { game: entry.game, details: detailsOf(entry) };
}
