/** The coach's findings on one move: squares, numbers and kinds, and no sentence. */

import * as v from 'valibot';
import { SQUARES } from './squares.ts';

/** How thoroughly a move was judged, least first. `released` is a version 1 review's. */
export const PASSES = ['released', 'quick', 'deep'] as const;

export const Square = v.picklist(SQUARES);
export const Grade = v.picklist(['forced', 'best', 'good', 'inaccuracy', 'mistake', 'blunder']);
export type Grade = v.InferOutput<typeof Grade>;

const Line = v.pipe(v.array(Square), v.minLength(1));

/** Its arguments are the coach's business. */
const Reason = v.objectWithRest(
  { kind: v.string() },
  v.union([v.string(), v.number(), v.array(v.string())]),
);

export const Verdict = v.object({
  pass: v.picklist(PASSES),
  grade: Grade,
  /** Final disc differences for the mover, after the move and after the best one. */
  score: v.number(),
  bestScore: v.number(),
  exact: v.boolean(),
  /** The move, and best play after it. */
  line: Line,
  bestLine: Line,
  /** What the legal moves lose on average: the yardstick of accuracy. */
  meanLoss: v.optional(v.number()),
  reasons: v.array(Reason),
});
export type Verdict = v.InferOutput<typeof Verdict>;

export const isDeeper = (a: Verdict, b: Verdict) => PASSES.indexOf(a.pass) > PASSES.indexOf(b.pass);

export const lossOf = ({ score, bestScore }: Verdict) => bestScore - score;

export const isError = (grade: Grade) => grade === 'mistake' || grade === 'blunder';
export const isSound = (grade: Grade) => grade === 'forced' || grade === 'best' || grade === 'good';

/** Whether a player who has read one would learn anything from the other. */
export function disagree(a: Verdict, b: Verdict): boolean {
  const gist = ({ grade, bestLine, reasons, exact }: Verdict) =>
    [grade, bestLine[0], reasons[0]?.kind, exact].join();
  return gist(a) !== gist(b);
}
