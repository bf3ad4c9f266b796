/** What the coach during play has against a move. Fetched with the first move that it watches. */

import type { Turn } from '../../model/rules.ts';
import { lossOf, type Verdict } from '../../model/verdict.ts';
import { lookups } from '../../services/engine/lookups.ts';
import { judgeMove } from '../../services/engine/verdicts.ts';
import { isWithheld } from '../../state/friends.svelte.ts';
import { commentOn, faultOf } from '../../ui/coach/commentary.ts';
import { boardMarks } from '../../ui/coach/marks.ts';
import { Reading } from '../../ui/coach/reading.svelte.ts';
import Words from './CoachWords.svelte';
import Choices from './TakeBack.svelte';

/** Grades follow the chances, so they are mild in the one-sided games that a beginner has. */
const COSTLY_DISCS = 12;

function isWorthStopping(verdict: Verdict) {
  const { grade, reasons } = verdict;
  const isCostly = grade === 'mistake' || lossOf(verdict) >= COSTLY_DISCS;
  return grade === 'blunder' || (isCostly && reasons.length > 0);
}

export async function objectTo({ before, square }: Turn, signal: AbortSignal) {
  if (await isWithheld(before)) return undefined;
  const verdict = await judgeMove(before, square, 'quick', { signal });
  if (!isWorthStopping(verdict)) return undefined;
  const reading = new Reading(before, verdict, (await lookups()).explainMove(before, verdict));
  const { cause, marks } = faultOf(reading);
  const keyed = marks.filter(({ meaning }) => meaning !== 'error');
  const played = reading.marks.filter(({ meaning }) => meaning === 'error');
  return {
    headline: commentOn(reading).headline,
    marks: boardMarks([...played, ...keyed]),
    Words,
    words: { text: cause, keyed },
    Choices,
  };
}

export type Objection = NonNullable<Awaited<ReturnType<typeof objectTo>>>;
