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

/** The game as it stood after its first `count` moves. */
export function firstMoves(game: GameRecord, count: number): GameRecord {
  return {
    ...game,
    moves: game.moves.slice(0, count),
    given: Math.min(game.given, count),
    resigned: null,
  };
}
