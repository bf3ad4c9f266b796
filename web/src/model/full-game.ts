/** A game with what a record says about it: players, event, date, comments and times. */

import * as v from 'valibot';
import { type GameRecord, readMoves } from './rules.ts';
import { Count } from './stored-format.ts';
import { TimeControl, Times } from './time-control.ts';

const Text = v.optional(v.string());
const Rating = v.optional(v.number());

export const Details = v.object({
  black: Text,
  white: Text,
  blackRating: Rating,
  whiteRating: Rating,
  event: Text,
  round: Text,
  site: Text,
  /** `1997`, `1997-08` or `1997-08-04`. */
  date: Text,
  /** `after` counts the moves played before the comment; 0 is about the whole game. */
  comments: v.array(v.object({ after: Count, text: v.string() })),
  clock: v.optional(TimeControl),
  times: v.optional(Times),
});
export type Details = v.InferOutput<typeof Details>;

export interface FullGame {
  game: GameRecord;
  details: Details;
}

/** A game whose moves are one string, `f5d6…`, which thousands of games are cheap to hold in. */
export type Line = Omit<GameRecord, 'moves'> & { moves: string };

export const lineOf = (game: GameRecord): Line => ({ ...game, moves: game.moves.join('') });

export const gameOf = (line: Line): GameRecord => ({ ...line, moves: readMoves(line.moves) });

export const moveCount = ({ moves }: Line) => moves.length / 2;
