import type { Position, Square } from '../../model/rules.ts';
import type { Verdict } from '../../model/verdict.ts';
import type { TaskOptions } from '../workers/pool.ts';
import { askEngine } from './client.ts';

export type Pass = Exclude<Verdict['pass'], 'released'>;

export async function judgeMove(
  position: Position,
  square: Square,
  pass: Pass,
  options: TaskOptions,
): Promise<Verdict> {
  return { ...(await askEngine('reviewMove', [position, square, pass], options)), pass };
}

/** A second move in a position is judged as the first was, so that both name the same best move. */
export const passLike = (verdict?: Verdict): Pass => (verdict?.pass === 'deep' ? 'deep' : 'quick');
