/** What is stored of a game's clock. All times are whole milliseconds. */

import * as v from 'valibot';
import { Count } from './stored-format.ts';

/** Each side starts with `initial`, and gains `increment` after each timed move. */
export const TimeControl = v.object({ initial: Count, increment: Count });
export type TimeControl = v.InferOutput<typeof TimeControl>;

/** What each move took, by its index. Null for one that was not timed. */
export const Times = v.array(v.nullable(Count));
export type Times = v.InferOutput<typeof Times>;

export const Clock = v.object({
  ...TimeControl.entries,
  /** Of the moves on the board, and then of those that redo would bring back. */
  times: Times,
  /** On the move in hand, when the clock last stopped. */
  spent: Count,
});
export type Clock = v.InferOutput<typeof Clock>;

export const controlOf = ({ initial, increment }: TimeControl): TimeControl => ({
  initial,
  increment,
});
