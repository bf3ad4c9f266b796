import { describe, play } from '../../../model/rules.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import { endgameTask } from '../exercise/endgame.ts';
import type { Task } from '../exercise/task.ts';
import { type Lesson, startOf } from './lessons.ts';

export function taskOf(lesson: Lesson): Task {
  const { judge } = lesson;
  const start = startOf(lesson);
  const prompt = { text: [message(`lessons-prompt-${lesson.id}`)], marks: [] };
  if (!judge) return endgameTask(start, prompt);
  return {
    start,
    prompt,
    judge: async (turn) => judge(turn),
    async answer() {
      const { legal } = describe(start);
      const answer = legal.find(({ square }) => judge(play(start, square)).outcome === 'solved');
      if (!answer) throw new Error(`the lesson ${lesson.id} has no answer`);
      const { square } = answer;
      return {
        text: [message('learn-answer', { square })],
        marks: [{ square, shape: 'ring', tone: 'good', description: t('learn-mark-answer') }],
      };
    },
  };
}
