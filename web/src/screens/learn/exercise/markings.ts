import { readMoves } from '../../../model/rules.ts';
import { message } from '../../../text/message.ts';
import type { CoachMark } from '../../../wasm/engine/outflank.js';

const MEANINGS = ['area', 'target', 'disc', 'move', 'best'] as const;

/** Squares to point out, written as a transcript is. `move` is White's, and `best` is Black's. */
export type Markings = Partial<Record<(typeof MEANINGS)[number], string>>;

export interface Step extends Markings {
  /** All the moves from the start, so that a step can go back and try another. */
  line: string;
}

export const marksOf = (markings: Markings): CoachMark[] =>
  MEANINGS.flatMap((meaning) =>
    readMoves(markings[meaning] ?? '').map((square) => ({
      square,
      meaning,
      label: message(`learn-mark-${meaning}`),
    })),
  );
