import { colorName } from '../../../model/names.ts';
import type { Position, Turn } from '../../../model/rules.ts';
import { opposite } from '../../../model/squares.ts';
import { askEngine } from '../../../services/engine/client.ts';
import { message } from '../../../text/message.ts';
import { boardMarks } from '../../../ui/coach/marks.ts';
import type { PerfectPlay } from '../../../wasm/engine/outflank.js';
import type { Remark, Ruling, Task } from './task.ts';

/** Win from here against perfect defence. Any move that keeps the win is right. */
export function endgameTask(start: Position, prompt: Remark): Task {
  return {
    start,
    prompt,
    async judge(turn, signal) {
      const play = await askEngine('perfectPlay', [turn.before, turn.square], {
        signal,
        needsModel: false,
      });
      if (play.margin <= 0) return refute(turn, play);
      const text = [message('learn-keeps-win', { square: turn.square })];
      return { outcome: 'continues', text, marks: [], line: play.line.slice(1) };
    },
    async answer(position, signal) {
      const { text, marks } = await askEngine('hint', [position], { signal, needsModel: false });
      return { text, marks: boardMarks(marks), explained: marks };
    },
  };
}

function refute({ square, color, skips }: Turn, { line, margin, marks }: PerfectPlay): Ruling {
  const name = colorName(opposite(color));
  const text = [message('learn-gives-up-win', { square, margin: Math.abs(margin) })];
  const [, reply] = line;
  if (reply)
    text.push(message(skips ? 'learn-proof-skip' : 'learn-proof-reply', { name, square: reply }));
  return { outcome: 'wrong', text, marks: boardMarks(marks.slice(1)), line: line.slice(1) };
}
