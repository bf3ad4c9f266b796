/** Frames the coach's sentences on a move. */

import { colorName } from '../../model/names.ts';
import type { Square } from '../../model/rules.ts';
import { discsLabel } from '../../model/score-wording.ts';
import { type Grade, lossOf } from '../../model/verdict.ts';
import { type Message, message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import type { CoachMark } from '../../wasm/engine/outflank.js';
import type { Inquiry } from './inquiry.svelte.ts';
import type { Reading } from './reading.svelte.ts';

export interface Commentary {
  headline: string;
  grade?: Grade;
  paragraphs: Message[][];
  /** Small print. */
  figures?: Message;
}

/** The best move's margin is given only where it reads differently. A proved loss has its own sentence. */
export function figuresOf({ turn, verdict, explanation }: Reading): Message | undefined {
  if (explanation.verdict) return undefined;
  const { exact, bestLine } = verdict;
  const args = {
    basis: exact ? 'exact' : 'estimate',
    name: colorName(turn.color),
    score: discsLabel(verdict.score, exact),
  };
  const bestScore = discsLabel(verdict.bestScore, exact);
  return lossOf(verdict) > 0 && bestScore !== args.score
    ? message('review-margins', { ...args, best: bestLine[0] ?? '', bestScore })
    : message('review-margin', args);
}

export function commentOn(reading: Reading): Commentary {
  const { grade } = reading.verdict;
  const { cause, better, verdict } = reading.explanation;
  return {
    headline: t('review-graded', { square: reading.turn.square, grade }),
    grade,
    paragraphs: [cause, better, verdict ? [verdict] : []],
    figures: figuresOf(reading),
  };
}

/** Why a move fails, or only its kind and cost if the cause would give the answer away. */
export function faultOf({ turn, verdict, explanation }: Reading): {
  cause: Message[];
  marks: CoachMark[];
} {
  const best = verdict.bestLine[0] as Square;
  const marks = explanation.marks.filter(({ meaning }) => meaning !== 'best');
  if (verdict.reasons.length === 0 || explanation.cause.some((it) => t(it).includes(best))) {
    const discs = Math.max(1, Math.round(lossOf(verdict)));
    const kind = verdict.reasons[0]?.kind ?? '';
    const fault = message('review-retry-veiled', { square: turn.square, kind });
    return { cause: [fault, message('review-retry-cost', { discs })], marks: [] };
  }
  const isTelling = marks.some(({ square }) => square === best);
  return { cause: explanation.cause, marks: isTelling ? [] : marks };
}

export function answerTo({ square, reading, failure }: Inquiry): Commentary | undefined {
  if (!square) return undefined;
  if (reading) return commentOn(reading);
  const news = failure
    ? message('review-question-failed', { cause: failure })
    : message('review-question-waiting');
  return { headline: t('review-question', { square }), paragraphs: [[news]] };
}
