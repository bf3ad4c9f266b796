/** Reviews are kept under their game's id. */

import type { Turn } from '../../model/rules.ts';
import { keyOf, verdictsIn, withFreshVerdict } from '../../model/stored-review.ts';
import type { Verdict } from '../../model/verdict.ts';
import { readValue, updateValue } from './database.ts';

export async function loadVerdicts(
  gameId: string,
  turns: Turn[],
): Promise<(Verdict | undefined)[]> {
  const moves = verdictsIn(await readValue(gameId, 'reviews'));
  return turns.map((turn) => moves[keyOf(turn)]);
}

export const keepVerdict = (gameId: string, turn: Turn, verdict: Verdict) =>
  updateValue(gameId, (stored) => withFreshVerdict(stored, turn, verdict), 'reviews');
