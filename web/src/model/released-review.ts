/** Version 1 of a review held English and drawings. This reads the facts back out of them. */

import * as v from 'valibot';
import { migration } from './stored-format.ts';
import { Grade, Square, type Verdict } from './verdict.ts';

const Worded = v.object({
  best: Square,
  score: v.number(),
  bestScore: v.number(),
  exact: v.boolean(),
  grade: Grade,
  text: v.string(),
  /** The labelled ones are the moves of a line, numbered from 1. */
  marks: v.array(v.object({ square: Square, label: v.optional(v.string()) })),
});
type Worded = v.InferOutput<typeof Worded>;

/** Each kind of reason, by words that only its sentence had. A group is the best move's count. */
const PHRASES = {
  wiped_out: /flip every last disc/,
  gives_corner: /right next to the empty corner|threat to the corner|gives up the corner/,
  misses_corner: /passes up the corner|misses a way to win the corner/,
  x_square: /is an X-square/,
  c_square: /is a C-square/,
  allows_wedge: /wedge in at/,
  allows_skip: /out of moves: after/,
  misses_skip: /misses a free move/,
  forces_skip: /which backfires/,
  loses_region: /The last move in an area/,
  gives_stable_discs: /more discs safe for good.* (\d+|none) in that time/,
  misses_stable_discs: /would have made \d+ discs safe/,
  opens_frontier: /discs on the outside/,
  many_replies: /moves to choose from/,
  safe_replies: /safe moves, clear of/,
  few_moves: /own choices.* would have kept (\d+)/,
  many_moves_later: /plenty of choice.* (\d+|none) by then/,
  long_frontier: /exposed: after.* (\d+|none)\.$/,
  miscount: /comes down to counting/,
};

function reasonsIn(text: string): Verdict['reasons'] {
  return Object.entries(PHRASES).flatMap(([kind, phrase]): Verdict['reasons'] => {
    const found = phrase.exec(text);
    if (!found) return [];
    return [found[1] ? { kind, instead: Number(found[1]) || 0 } : { kind }];
  });
}

function factsOf(played: string, { best, text, marks, ...figures }: Worded) {
  const steps = marks
    .filter(({ label }) => label)
    .sort((a, b) => Number(a.label) - Number(b.label))
    .map(({ square }) => square);
  const lineFrom = (first: string) => (steps[0] === first ? steps : [first]);
  const lines = { line: lineFrom(played), bestLine: lineFrom(best) };
  return { pass: 'released', ...figures, ...lines, reasons: reasonsIn(text) };
}

export const fromRelease = migration(
  v.object({ moves: v.record(v.string(), Worded) }),
  ({ moves }) => ({
    moves: Object.fromEntries(
      Object.entries(moves).map(([key, worded]) => [key, factsOf(key.slice(-2), worded)]),
    ),
  }),
);
