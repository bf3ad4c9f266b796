/** Reviews are kept under their game's id, move by move, so that undo never makes one wrong. */

import * as v from 'valibot';
import type { Turn } from '../../model/rules.ts';
import { SQUARES } from '../../model/squares.ts';
import { isNewerThan, storedFormat } from '../../model/stored-format.ts';
import { readValue, updateValue } from './database.ts';

const VERSION = 1;
const Square = v.picklist(SQUARES);

const Verdict = v.object({
  color: v.picklist(['black', 'white']),
  best: Square,
  score: v.number(),
  bestScore: v.number(),
  chance: v.number(),
  bestChance: v.number(),
  exact: v.boolean(),
  grade: v.picklist(['forced', 'best', 'good', 'inaccuracy', 'mistake', 'blunder']),
  text: v.string(),
  verdict: v.nullable(v.string()),
  marks: v.array(
    v.object({
      square: Square,
      shape: v.picklist(['ring', 'cross', 'frame', 'dot', 'diamond', 'black', 'white']),
      tone: v.picklist(['neutral', 'good', 'warn', 'bad']),
      label: v.optional(v.string()),
      description: v.string(),
    }),
  ),
});
/** What the page shows of the coach's review of a move. */
export type Verdict = v.InferOutput<typeof Verdict>;

const Stored = v.object({ version: v.literal(VERSION), moves: v.record(v.string(), Verdict) });
export type Verdicts = Record<string, Verdict>;

const keyOf = ({ before, square }: Turn) => `${before} ${square}`;

/** A review that cannot be read is simply worked out again. */
const movesIn = (stored: unknown) => (v.is(Stored, stored) ? stored.moves : {});

export async function loadVerdicts(
  gameId: string,
  turns: Turn[],
): Promise<(Verdict | undefined)[]> {
  const moves = movesIn(await readValue(gameId, 'reviews'));
  return turns.map((turn) => moves[keyOf(turn)]);
}

/** A review from a backup. Throws an error that names the fault. */
export const readReview = (stored: unknown): Verdicts => storedFormat(Stored).read(stored).moves;

/** A stored review with the verdicts that it lacks. A newer version's is left as it is. */
export function withVerdicts(stored: unknown, verdicts: Verdicts): unknown {
  if (isNewerThan(VERSION, stored)) return stored;
  return { version: VERSION, moves: { ...verdicts, ...movesIn(stored) } };
}

export function keepVerdict(gameId: string, turn: Turn, verdict: Verdict) {
  const added = { [keyOf(turn)]: v.parse(Verdict, verdict) };
  return updateValue(gameId, (old) => withVerdicts(old, added), 'reviews');
}
