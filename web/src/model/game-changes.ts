/** What a player can do to a game. Each gives the game as it then stands. */

import { firstMoves, isStopped, replay } from './rules.ts';
import { isUntouched, type SavedGame, wholeLine } from './saved-game.ts';
import { reseat, type Seats } from './seats.ts';
import type { Color, Square } from './squares.ts';

export const withMove = (saved: SavedGame, square: Square) => withTimedMove(saved, square, null);

/** `time` is what the move took, or null if no clock was running. */
export function withTimedMove(saved: SavedGame, square: Square, time: number | null): SavedGame {
  const { game, undone, earlier, seats, clock } = saved;
  const count = game.moves.length;
  // Moves that were taken back from earlier players are not this player's to redo.
  const replacesTheirs = earlier.some(({ until }) => until > count);
  const isRedo = undone[0] === square && !replacesTheirs;
  const moves = [...game.moves, square];
  const rest = isRedo ? undone.slice(1) : [];
  const isKept = (index: number) => index !== count || (isRedo && time === null);
  const times = [...moves, ...rest].map((_, index) =>
    isKept(index) ? (clock?.times[index] ?? null) : time,
  );
  return {
    ...saved,
    ...(replacesTheirs && reseat(saved, seats, count, game.given)),
    ...(clock && { clock: { ...clock, times, spent: 0 } }),
    game: { ...game, moves },
    undone: rest,
  };
}

/** With this much time used on the move in hand. */
export const withSpent = (saved: SavedGame, spent: number): SavedGame =>
  saved.clock ? { ...saved, clock: { ...saved.clock, spent } } : saved;

/** Whether a person would make this move now. Undo and redo stop at such moves. */
function isOwn(saved: SavedGame, color: Color, index: number) {
  return index >= saved.game.given && saved.seats[color].kind === 'person';
}

/** How many moves an undo would leave, or -1 if there is nothing to take back. */
export function undoPoint(saved: SavedGame, turns: readonly { color: Color }[]): number {
  if (isStopped(saved.game)) return turns.length;
  return turns.findLastIndex(({ color }, index) => isOwn(saved, color, index));
}

export function undoneTo(saved: SavedGame, count: number): SavedGame {
  return {
    ...withSpent(saved, 0),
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
    ...withSpent(saved, 0),
    game: { ...saved.game, moves: line.slice(0, count) },
    undone: line.slice(count),
  };
}

export const resignedBy = (saved: SavedGame, color: Color): SavedGame => ({
  ...saved,
  game: { ...saved.game, resigned: color },
});

export const lostOnTime = (saved: SavedGame, color: Color): SavedGame => ({
  ...saved,
  game: { ...saved.game, stopped: `${color}-time` },
});

export function withSeats(saved: SavedGame, seats: Seats): SavedGame {
  const { game } = saved;
  // The computer's opening move alone is no history: the game starts again.
  if (isUntouched(saved)) return { ...saved, seats, game: firstMoves(game, game.given) };
  return { ...saved, ...reseat(saved, seats, wholeLine(saved).length, game.given) };
}
