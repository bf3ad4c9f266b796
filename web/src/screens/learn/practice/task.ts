import { turnPosition, turnSquare } from '../../../model/symmetry.ts';
import { message } from '../../../text/message.ts';
import { choiceTask } from '../exercise/choice.ts';
import type { Task } from '../exercise/task.ts';
import { type Card, symmetryOf } from './schedule.ts';

/** The game's move and its cause would narrow the choice, so neither is told beforehand. */
export function mistakeTask(card: Card): Task {
  const symmetry = symmetryOf(card);
  const played = turnSquare(card.played, symmetry);
  const task = choiceTask({
    start: turnPosition(card.position, symmetry),
    prompt: { text: [message(symmetry ? 'practice-prompt-turned' : 'practice-prompt')], marks: [] },
  });
  return {
    ...task,
    async judge(turn, signal) {
      const ruling = await task.judge(turn, signal);
      if (turn.square !== played || ruling.outcome !== 'wrong') return ruling;
      return { ...ruling, text: [message('practice-same-move'), ...ruling.text] };
    },
  };
}
