/** The rules, answered at once by the small WebAssembly module. It is ready before any screen. */

import {
  type GameRecord,
  type Position,
  type Square,
  startPosition,
} from '../wasm/rules/outflank.js';

export type {
  Color,
  GameRecord,
  GameResult,
  GameView,
  LevelRow,
  Position,
  PositionView,
  Square,
  Stopped,
  Turn,
} from '../wasm/rules/outflank.js';
export {
  describe,
  discCount,
  handicapStart,
  levelTable,
  pickOpening,
  play,
  readMoves,
  replay,
  startPosition,
  tournamentDiscs,
} from '../wasm/rules/outflank.js';

export function recordOf(moves: Square[] = [], start: Position = startPosition()): GameRecord {
  return { start, moves, given: 0, resigned: null };
}

type Stops = Pick<GameRecord, 'resigned' | 'stopped'>;

/** What ended a game while there were still moves to make, as a key. */
export const stopOf = ({ resigned, stopped }: Stops) => resigned ?? stopped;

export const isStopped = (game: Stops) => stopOf(game) !== undefined;

/** The game without its resignation, loss on time or agreed draw. */
export const unstopped = ({ start, moves, given }: GameRecord): GameRecord => ({
  start,
  moves,
  given,
  resigned: null,
});

/** The game as it stood after its first `count` moves. */
export function firstMoves(game: GameRecord, count: number): GameRecord {
  return {
    ...unstopped(game),
    moves: game.moves.slice(0, count),
    given: Math.min(game.given, count),
  };
}
