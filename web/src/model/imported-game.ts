/** A game that was played elsewhere, as it is stored. */

import * as v from 'valibot';
import { type Ending, endingOf } from './ending.ts';
import { Details } from './full-game.ts';
import { Count, Side, storedFormat, Time } from './stored-format.ts';

export const IMPORTED_VERSION = 1;

const Fields = v.object({
  version: v.literal(IMPORTED_VERSION),
  id: v.string(),
  addedAt: Time,
  /** The file's name, or how else the game came. */
  source: v.string(),
  /** Its place in that file, from 1. */
  number: Count,
  game: v.object({
    start: v.string(),
    moves: v.pipe(v.string(), v.regex(/^([a-h][1-8])*$/)),
    given: Count,
    resigned: Side,
  }),
  details: Details,
  /** What the reader had to say of the record. */
  notes: v.array(v.string()),
});
export type ImportedGame = v.InferOutput<typeof Fields> & { ending: Ending };

/** A game on its way into the library. One that has been there before asks for its old id. */
export type Arrival = Omit<ImportedGame, 'version' | 'id'> & { id?: string };

/** Checks a stored value against the format and the rules. Throws an error that names the fault. */
export function readImportedGame(stored: unknown): ImportedGame {
  const fields = storedFormat(Fields).read(stored);
  return { ...fields, ending: endingOf(fields.game, stored) };
}
