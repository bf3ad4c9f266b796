import type { Digest } from '../../../model/digest.ts';
import type { Round } from '../../../model/puzzle-rating.ts';

/** How many of the latest games and puzzles are looked at. */
const LATEST = { games: 20, puzzles: 30 };
/** A missed puzzle weighs as much as this many errors in games, and a solved one takes one off. */
const MISS = 3;
const WEAKEST = 3;

const latest = <Item extends { at: number }>(items: Item[], count: number) =>
  items.toSorted((a, b) => b.at - a.at).slice(0, count);

/** The kinds of the coach's reasons that trouble the player most, the worst first. */
export function weakestKinds(games: Digest[], rounds: Round[]) {
  const weights = new Map<string, number>();
  const add = (kind: string, weight: number) =>
    weights.set(kind, (weights.get(kind) ?? 0) + weight);
  for (const { causes } of latest(games, LATEST.games))
    for (const [kind, count] of Object.entries(causes)) add(kind, count);
  for (const { kinds, solved } of latest(rounds, LATEST.puzzles))
    for (const kind of kinds) add(kind, solved ? -1 : MISS);
  return [...weights]
    .filter(([, weight]) => weight > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, WEAKEST)
    .map(([kind]) => kind);
}
