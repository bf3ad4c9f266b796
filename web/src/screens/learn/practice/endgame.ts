import { colorName } from '../../../model/names.ts';
import type { Position, Turn } from '../../../model/rules.ts';
import { opposite } from '../../../model/squares.ts';
import { askEngine } from '../../../services/engine/client.ts';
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
      const text = `${turn.square} keeps the win.`;
      return { outcome: 'continues', text, marks: [], line: play.line.slice(1) };
    },
    answer: (position, signal) => askEngine('hint', [position], { signal, needsModel: false }),
  };
}

function refute({ square, color, skips }: Turn, { line, margin, marks }: PerfectPlay): Ruling {
  const opponent = colorName(opposite(color));
  const result = margin === 0 ? 'only draws' : `loses by ${-margin}`;
  const reply = skips ? `${opponent} is skipped` : `${opponent} answers ${line[1]}`;
  const proof = line.length > 1 ? ` ${reply}, and the numbers show best play to the end.` : '';
  return {
    outcome: 'wrong',
    text: `${square} ${result}.${proof}`,
    marks: marks.slice(1),
    line: line.slice(1),
  };
}
