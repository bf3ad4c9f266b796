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
      const ruling = refute(reading, answers ?? verdict.bestLine.slice(0, 1));
      return nudge ? { ...ruling, text: [...ruling.text, nudge] } : ruling;
    },
    async answer(position, signal) {
      return ringAnswer(answers?.[0] ?? (await askEngine('hint', [position], { signal })).square);
    },
  };
}

export const ringAnswer = (square: Square): Remark => ({
  text: [message('learn-answer', { square })],
  marks: [{ square, shape: 'ring', tone: 'good', description: t('learn-mark-answer') }],
});

function approve({ turn: { square }, verdict, explanation }: Reading) {
  const text = isSound(verdict.grade) ? explanation.cause : [message('learn-right', { square })];
  return { text, marks: [], line: [] };
}

function refute(reading: Reading, answers: readonly Square[]): Ruling {
  const { turn, verdict, explanation } = reading;
  const { cause, marks } = faultOf(reading);
  const length = Math.max(SHOWN + 1, ...marks.map(({ step = 0 }) => step));
  const shown = explanation.line.slice(1, length);
  // The line stops short of the player finding the answer a move late.
  const found = shown.findIndex((it) => it.color === turn.color && answers.includes(it.square));
  const steps = found < 0 ? shown : shown.slice(0, found);
  const line = steps.map(({ square }) => square);
  // A quick search can miss what is wrong with a move, or prefer another to the answers.
  const isTelling = (words: Message) => answers.some((square) => t(words).includes(square));
  const hasCause = lossOf(verdict) > 0 && !cause.some(isTelling);
  const evidence = marks.filter(
    ({ meaning, square }) =>
      hasCause && !['step', 'played', 'error'].includes(meaning) && !answers.includes(square),
  );
  const explained = [...numbered(turn.after, line), ...evidence];
  return {
    outcome: 'wrong',
    text: hasCause ? cause : [message('learn-better-exists', { square: turn.square })],
    marks: boardMarks(explained),
    explained,
    line,
    notes: steps.map(({ note }) => (note && !isTelling(note) ? note : null)),
  };
}
