import { readMoves } from '../../../model/rules.ts';
import { message } from '../../../text/message.ts';
import { boardMarks } from '../../../ui/coach/marks.ts';
import { choiceTask } from '../exercise/choice.ts';
import { endgameTask } from '../exercise/endgame.ts';
import { marksOf } from '../exercise/markings.ts';
import type { Task } from '../exercise/task.ts';
import type { Lesson, LessonPosition } from './lesson.ts';

export function taskOf(lesson: Lesson, position: LessonPosition): Task {
  const { start, answers, sequel = '' } = position;
  const name = `${lesson.id}-${lesson.positions.indexOf(position) + 1}`;
  const prompt = { text: [message(`lessons-ask-${name}`)], marks: [] };
  const why = message(`lessons-why-${name}`);
  const nudge = message(`lessons-nudge-${lesson.id}`);
  if (!lesson.playedOut) {
    const explained = marksOf(position);
    const praise = () => ({
      text: [why],
      marks: boardMarks(explained),
      explained,
      line: readMoves(sequel),
    });
    return choiceTask({ start, prompt, answers: readMoves(answers), praise, nudge });
  }
  const ending = endgameTask(start, prompt);
  return {
    ...ending,
    closing: why,
    // The reason is easiest to follow while the squares that it names are still empty.
    async judge(turn, signal) {
      const ruling = await ending.judge(turn, signal);
      if (turn.before !== start) return ruling;
      return { ...ruling, text: ruling.outcome === 'wrong' ? [...ruling.text, nudge] : [why] };
    },
  };
}
