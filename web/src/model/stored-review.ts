/** A game's review, as it is stored: move by move, so that undo never makes one wrong. */

import * as v from 'valibot';
import { fromRelease } from './released-review.ts';
import type { Turn } from './rules.ts';
import { storedFormat } from './stored-format.ts';
import { isDeeper, Verdict } from './verdict.ts';

const VERSION = 2;

const format = storedFormat(
  v.object({ version: v.literal(VERSION), moves: v.record(v.string(), Verdict) }),
  [fromRelease],
);

/** By `keyOf`. */
export type Verdicts = Record<string, Verdict>;

export const keyOf = ({ before, square }: Turn) => `${before} ${square}`;

/** Throws a `Fault` that says why a review cannot be read. */
export const readReview = (stored: unknown): Verdicts => format.read(stored).moves;

/** A review that cannot be read is simply worked out again. */
export function verdictsIn(stored: unknown): Verdicts {
  try {
    return readReview(stored);
  } catch {
    return {};
  }
}

/** Every move of both, with the deeper verdict on each. `first` wins a tie. */
function deepest(first: Verdicts, second: Verdicts) {
  const moves = { ...first };
  for (const [key, verdict] of Object.entries(second)) {
    const rival = first[key];
    if (!rival || isDeeper(verdict, rival)) moves[key] = verdict;
  }
  return { version: VERSION, moves };
}

/** A stored review with what a backup adds to it. A newer version's is left as it is. */
export const withVerdicts = (stored: unknown, verdicts: Verdicts): unknown =>
  format.isNewer(stored) ? stored : deepest(verdictsIn(stored), verdicts);

/** The same for a verdict just reached, which also replaces one of its own pass. */
export const withFreshVerdict = (stored: unknown, turn: Turn, verdict: Verdict): unknown =>
  format.isNewer(stored) ? stored : deepest({ [keyOf(turn)]: verdict }, verdictsIn(stored));
