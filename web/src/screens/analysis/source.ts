import {
  type GameRecord,
  recordOf,
  replay,
  type Square,
  startPosition,
} from '../../model/rules.ts';

/** The game to analyse, and the number of moves after which to open it. */
export interface Source {
  game: GameRecord;
  at?: number;
}

/** Reads what `analysisAddress` writes. Throws the cause if the rules refuse it. */
export function sourceInAddress(query: URLSearchParams): Source | undefined {
  if (!query.has('moves') && !query.has('start')) return undefined;
  const moves = query.get('moves')?.toLowerCase().match(/..?/gs) ?? [];
  const game = recordOf(moves as Square[], query.get('start') ?? startPosition());
  replay(game);
  const at = query.get('at') ?? '';
  return { game, at: /^\d+$/.test(at) ? Number(at) : undefined };
}
