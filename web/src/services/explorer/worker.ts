import type { Line } from '../../model/full-game.ts';
import { Explorer, initSync, type Position } from '../../wasm/engine/outflank.js';
import { serve } from '../workers/serve.ts';

const GAMES_LISTED = 5;

let explorer: Explorer;

const api = {
  /** Starts with no games, and forgets any that it had. */
  start(module: WebAssembly.Module) {
    initSync({ module });
    explorer?.free();
    explorer = new Explorer();
  },
  add(lines: Line[]) {
    for (const { start, moves, given, resigned, stopped } of lines)
      explorer.add(start, moves, given, resigned ?? stopped);
  },
  lookUp: (position: Position) => ({
    played: explorer.moves(position),
    visits: explorer.visits(position, GAMES_LISTED),
  }),
};
export type ExplorerApi = typeof api;

serve(api);
