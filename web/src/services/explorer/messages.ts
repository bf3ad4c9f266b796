import type { Line } from '../../model/full-game.ts';
import type { PlayedMove, Visit } from '../../wasm/engine/outflank.js';

export type Request =
  | { kind: 'start'; module: WebAssembly.Module }
  | { kind: 'add'; lines: Line[] }
  | { kind: 'ask'; position: string };

/** One answers each `ask`, in order. */
export interface Reply {
  played: PlayedMove[];
  visits: Visit[];
}
