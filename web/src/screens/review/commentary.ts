/** Frames the coach's sentences for each step of a review. */

import { nameOf } from '../../model/caption.ts';
import { colorName } from '../../model/names.ts';
import { countOf, tellResult } from '../../model/narration.ts';
import { rivalOf } from '../../model/seats.ts';
import { downloadedFraction } from '../../services/engine/download.svelte.ts';
import type { Verdict } from '../../services/storage/reviews.ts';
import type { Grade } from '../../wasm/engine/outflank.js';
import { GRADES } from './grades.ts';
import type { Review } from './review.svelte.ts';

export interface Commentary {
  headline: string;
  grade?: Grade;
  paragraphs: string[];
  figures?: string;
}

export const sentencesOf = ({ text, verdict }: Verdict) => (verdict ? [text, verdict] : [text]);

function discs(score: number, exact: boolean) {
  const size = Math.abs(score).toFixed(exact ? 0 : 1);
  return Number(size) === 0 ? '0' : `${score > 0 ? '+' : '−'}${size}`;
}

function figuresOf({ color, score, best, bestScore, exact, grade }: Verdict) {
  const played = `${exact ? 'Exact' : 'Estimated'} margin for ${colorName(color)}: ${discs(score, exact)}`;
  return grade === 'best' || grade === 'forced'
    ? `${played}.`
    : `${played}, or ${discs(bestScore, exact)} with ${best}.`;
}

function tellWait({ state, failure }: Review) {
  if (failure) return `The engine failed: ${failure}. Choose Resume to try again.`;
  if (state === 'stopped') return 'The review is stopped. What it found so far is kept.';
  return downloadedFraction() < 1
    ? 'Downloading what the engine has learned. This happens once.'
    : 'The coach is going through the game.';
}

function tellSummary(review: Review): string[] {
  if (review.view.turns.length === review.game.given)
    return ['No moves have been played, so there is nothing to grade.'];
  if (review.state !== 'done') return [tellWait(review)];
  const { mistakes, turningPoint, seating } = review;
  const blunders = mistakes.filter(({ verdict }) => verdict.grade === 'blunder').length;
  const who = rivalOf(seating.seats) === 'friend' ? 'The two players' : 'You';
  const errors = mistakes.length
    ? `${who} made ${countOf(mistakes.length - blunders, 'mistake')} and ${countOf(blunders, 'blunder')}.`
    : `${who} made no mistakes.`;
  if (!turningPoint) return [errors];
  const { number, turn } = turningPoint;
  return [errors, `The game turned at move ${number}, ${colorName(turn.color)}’s ${turn.square}.`];
}

/** Step 0 is the summary, and each later step a move. */
export function commentOn(review: Review, at: number): Commentary {
  const { view, game, entry, seating } = review;
  const turn = view.turns[at - 1];
  if (!turn)
    return {
      headline:
        tellResult(view, seating.seats)?.headline ??
        (entry.imported ? 'An unfinished game' : 'The game so far'),
      paragraphs: tellSummary(review),
    };
  const played = `${at}. ${nameOf(entry, turn.color)}: ${turn.square}`;
  if (at <= game.given)
    return {
      headline: `${played} was given`,
      paragraphs: ['Nobody chose this move, so it is not graded.'],
    };
  const verdict = review.verdicts[at - 1];
  if (!verdict) return { headline: played, paragraphs: [tellWait(review)] };
  const turningPoint = review.turningPoint?.number === at ? 'The turning point. ' : '';
  return {
    headline: `${played} is ${GRADES[verdict.grade].phrase}`,
    grade: verdict.grade,
    paragraphs: sentencesOf(verdict),
    figures: `${turningPoint}${figuresOf(verdict)}`,
  };
}
