import type { Position, Square, Turn } from '../../../model/rules.ts';
import type { Message } from '../../../text/message.ts';
import type { Mark } from '../../../ui/board/types.ts';
import type { CoachMark } from '../../../wasm/engine/outflank.js';

export interface Remark {
  /** Whole sentences. */
  text: Message[];
  marks: Mark[];
  /** The coach's marks among them, which need a key. */
  explained?: CoachMark[];
}

/** What a task makes of a move. Its marks go on the position after the move. */
export interface Ruling extends Remark {
  outcome: 'wrong' | 'solved' | 'continues';
  /** The moves that follow: the refutation of a wrong move, or the defence to a right one. */
  line: Square[];
}

/** A position to try, and the judge of the moves tried in it. */
export interface Task {
  start: Position;
  prompt: Remark;
  judge(turn: Turn, signal: AbortSignal): Promise<Ruling>;
  answer(position: Position, signal: AbortSignal): Promise<Remark>;
}
