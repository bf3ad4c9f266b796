import type { Position, Square, Turn } from '../../../model/rules.ts';
import { isSound, lossOf } from '../../../model/verdict.ts';
import { askEngine } from '../../../services/engine/client.ts';
import { lookups } from '../../../services/engine/lookups.ts';
import { judgeMove, type Pass } from '../../../services/engine/verdicts.ts';
import { type Message, message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import { faultOf } from '../../../ui/coach/commentary.ts';
import { boardMarks } from '../../../ui/coach/marks.ts';
import { Reading } from '../../../ui/coach/reading.svelte.ts';
import { numbered } from './line.ts';
import type { Remark, Ruling, Task } from './task.ts';

export interface Choice {
  start: Position;
  prompt: Remark;
  /** The right moves, best first. Without them, any move that the coach finds sound is right. */
  answers?: readonly Square[];
  /** Never right, whatever the coach thinks now: the mistake that was made in a game, say. */
  refused?: readonly Square[];
  /** Takes the place of the coach's words on a right move. */
  praise?: (turn: Turn) => Omit<Ruling, 'outcome'>;
  /** Said after the coach's words on a wrong move. */
  nudge?: Message;
  pass?: Pass;
}

/** The fewest moves of a refutation that are shown. */
const SHOWN = 3;

/** Find one good move. The coach answers a wrong one, and never names the right one. */
export function choiceTask(choice: Choice): Task {
  const { start, prompt, answers, refused = [], praise, nudge, pass = 'quick' } = choice;
  return {
    start,
    prompt,
    async judge(turn, signal) {
      const { square } = turn;
      if (praise && answers?.includes(square)) return { outcome: 'solved', ...praise(turn) };
      const [verdict, { explainMove }] = await Promise.all([
        judgeMove(start, square, pass, { signal }),
        lookups(),
      ]);
      const reading = new Reading(start, verdict, explainMove(start, verdict));
      const isRight = answers ? answers.includes(square) : isSound(verdict.grade);
      if (isRight && !refused.includes(square))
        return { outcome: 'solved', ...(praise?.(turn) ?? approve(reading)) };
      const ruling = refute(reading);
      return nudge ? { ...ruling, text: [...ruling.text, nudge] } : ruling;
    },
    async answer(position, signal) {
      const square = answers?.[0] ?? (await askEngine('hint', [position], { signal })).square;
      return {
        text: [message('learn-answer', { square })],
        marks: [{ square, shape: 'ring', tone: 'good', description: t('learn-mark-answer') }],
      };
    },
  };
}

function approve({ turn: { square }, verdict, explanation }: Reading) {
  const text = isSound(verdict.grade) ? explanation.cause : [message('learn-right', { square })];
  return { text, marks: [], line: [] };
}

function refute(reading: Reading): Ruling {
  const { turn, verdict, explanation } = reading;
  const { cause, marks } = faultOf(reading);
  const length = Math.max(SHOWN + 1, ...marks.map(({ step = 0 }) => step));
  const steps = explanation.line.slice(1, length);
  const line = steps.map(({ square }) => square);
  const evidence = marks.filter(({ meaning }) => !['step', 'played', 'error'].includes(meaning));
  const explained = [...numbered(turn.after, line), ...evidence];
  return {
    outcome: 'wrong',
    // A quick search can miss what is wrong with it.
    text: lossOf(verdict) > 0 ? cause : [message('learn-better-exists', { square: turn.square })],
    marks: boardMarks(explained),
    explained,
    line,
    notes: steps.map(({ note }) => note),
  };
}
