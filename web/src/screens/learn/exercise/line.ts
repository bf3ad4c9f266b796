import { colorName } from '../../../model/names.ts';
import { type Position, recordOf, replay, type Square } from '../../../model/rules.ts';
import { message } from '../../../text/message.ts';
import type { CoachMark } from '../../../wasm/engine/outflank.js';

/** Marks that number the moves to come. */
export const numbered = (position: Position, line: Square[]): CoachMark[] =>
  replay(recordOf(line, position)).turns.map(({ square, color }, index) => {
    const step = index + 1;
    const label = message('learn-line-step', { step, name: colorName(color) });
    return { square, color, step, meaning: 'step', label };
  });
