import { type GameRecord, startPosition } from './rules.ts';

type Line = Pick<GameRecord, 'start' | 'moves'>;

/** The address that opens a game on the analysis board, after `at` moves or at its end. */
export function analysisAddress({ start, moves }: Line, at = moves.length): string {
  const query = new URLSearchParams();
  if (start !== startPosition()) query.set('start', start);
  query.set('moves', moves.join(''));
  if (at < moves.length) query.set('at', String(at));
  return `#/analysis?${query}`;
}
