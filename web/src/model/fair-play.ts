/** The engine keeps its opinion of a game with a friend to itself until that game is over. */

import type { FriendGame } from './friend-game.ts';
import { type GameRecord, type Position, replay } from './rules.ts';
import { canonical } from './symmetry.ts';

/** Up to mirrors, every game has the same position after one move. */
const FIRST_CHOICE = 2;
/** Before this move, a great many games share a position. */
const OPENING = 8;
/** In the opening, a line is taken for looking ahead while it is within so many moves. */
const LOOK_AHEAD = 3;

export function positionsOf(game: GameRecord): Position[] {
  const { turns, now } = replay(game);
  return [...turns.map(({ before }) => before), now.position];
}

/** Makes the test of whether an opinion on the end of a line would bear on this game. */
export function guardOf({ game }: Pick<FriendGame, 'game'>): (line: Position[]) => boolean {
  const count = game.moves.length;
  if (count < FIRST_CHOICE) return () => false;
  const positions = positionsOf(game).map(canonical);
  // The best line from one move back holds the best move now.
  const played = positions.slice(Math.max(FIRST_CHOICE, Math.min(OPENING, count - 1)));
  return (line) => {
    const recent = line.slice(count < OPENING ? -1 - LOOK_AHEAD : 0).map(canonical);
    const [end = '', present = ''] = [recent.at(-1), positions.at(-1)];
    return played.includes(end) || recent.includes(present);
  };
}
