import { describe, play } from '../../../model/rules.ts';
import { endgameTask } from '../practice/endgame.ts';
import type { Task } from '../practice/task.ts';
import { type Lesson, startOf } from './lessons.ts';

export function taskOf(lesson: Lesson): Task {
  const { judge } = lesson;
  const start = startOf(lesson);
  const prompt = { text: lesson.prompt, marks: [] };
  if (!judge) return endgameTask(start, prompt);
  return {
    start,
    prompt,
    judge: async (turn) => judge(turn),
    async answer() {
      const squares = describe(start)
        .legal.map(({ square }) => square)
        .filter((square) => judge(play(start, square)).outcome === 'solved');
      return {
        text: `Play ${squares.join(' or ')} to see why it works.`,
        marks: squares.map((square) => ({
          square,
          shape: 'ring',
          tone: 'good',
          description: 'the answer',
        })),
      };
    },
  };
}
