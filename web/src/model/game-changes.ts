/** What a player can do to a game. Each gives the game as it then stands. */

import { firstMoves, replay } from './rules.ts';
import { isUntouched, type SavedGame, wholeLine } from './saved-game.ts';
import { reseat, type Seats } from './seats.ts';
import type { Color, Square } from './squares.ts';

export function withMove(saved: SavedGame, square: Square): SavedGame {
  const { game, undone, earlier, seats } = saved;
  const count = game.moves.length;
  // Moves that were taken back from earlier players are not this player's to redo.
  const replacesTheirs = earlier.some(({ until }) => until > count);
  return {
    ...saved,
    ...(replacesTheirs && reseat(saved, seats, count, game.given)),
    game: { ...game, moves: [...game.moves, square] },
    undone: undone[0] === square && !replacesTheirs ? undone.slice(1) : [],
  };
}

/** Whether a person would make this move now. Undo and redo stop at such moves. */
function isOwn(saved: SavedGame, color: Color, index: number) {
  return index >= saved.game.given && saved.seats[color].kind === 'person';
}

/** How many moves an undo would leave, or -1 if there is nothing to take back. */
export function undoPoint(saved: SavedGame, turns: readonly { color: Color }[]): number {
  if (saved.game.resigned) return turns.length;
  return turns.findLastIndex(({ color }, index) => isOwn(saved, color, index));
}

export function undoneTo(saved: SavedGame, count: number): SavedGame {
  return {
    ...saved,
    game: firstMoves(saved.game, count),
    undone: wholeLine(saved).slice(count),
    usedUndo: true,
  };
}

/** Replays one move, and the computer's answers to it. */
export function redone(saved: SavedGame): SavedGame {
  const line = wholeLine(saved);
  const { turns } = replay({ ...saved.game, moves: line });
  const nextOwn = turns.findIndex(
    ({ color }, index) => index > saved.game.moves.length && isOwn(saved, color, index),
  );
  const count = nextOwn < 0 ? line.length : nextOwn;
  return {
    ...saved,
    game: { ...saved.game, moves: line.slice(0, count) },
    undone: line.slice(count),
  };
}

export const resignedBy = (saved: SavedGame, color: Color): SavedGame => ({
  ...saved,
  game: { ...saved.game, resigned: color },
});

export function withSeats(saved: SavedGame, seats: Seats): SavedGame {
  const { game } = saved;
  // The computer's opening move alone is no history: the game starts again.
  if (isUntouched(saved)) return { ...saved, seats, game: firstMoves(game, game.given) };
  return { ...saved, ...reseat(saved, seats, wholeLine(saved).length, game.given) };
}
