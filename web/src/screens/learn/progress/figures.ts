/** What the digests of many games add up to. Games come oldest first. */

import { type Digest, sumOf, type Tally, totalOf } from '../../../model/digest.ts';

/** How many games make an average. */
export const RECENT = 10;
/** How many tell where the errors lie. */
export const TELLING = 20;
/** A chart's table has no more rows than this. */
const MOST_ROWS = 12;

export interface Point {
  day: number;
  value: number;
}

export interface Row {
  /** Days. */
  from: number;
  to: number;
  count: number;
  value: number;
}

type Measure = (tally: Tally) => number;

const over = (games: Digest[], measure: Measure) => measure(sumOf(games.map(totalOf)));

/** Consecutive runs of equal length, but for the oldest, which may be shorter. */
export function runsOf<Item>(items: Item[]): Item[][] {
  const size = Math.ceil(items.length / MOST_ROWS);
  const runs: Item[][] = [];
  for (let end = items.length; end > 0; end -= size)
    runs.unshift(items.slice(Math.max(0, end - size), end));
  return runs;
}

export function rowOf(run: { day: number }[], value: number): Row {
  return { from: run[0]?.day ?? 0, to: run.at(-1)?.day ?? 0, count: run.length, value };
}

export function trendOf(games: Digest[], measure: Measure) {
  const averageTo = (end: number) => over(games.slice(Math.max(0, end - RECENT), end), measure);
  return {
    each: games.map((game) => measure(totalOf(game))),
    average: games.map(({ day }, at): Point => ({ day, value: averageTo(at + 1) })),
    now: averageTo(games.length),
    /** A handful of games before the recent ones are too few to compare with. */
    before: games.length >= RECENT * 1.5 ? averageTo(games.length - RECENT) : undefined,
    rows: runsOf(games).map((run) => rowOf(run, over(run, measure))),
  };
}

/** The kinds of error in the latest games, commonest first. */
export function causesIn(games: Digest[]) {
  const counts = new Map<string, number>();
  for (const { causes } of games.slice(-TELLING))
    for (const [kind, count] of Object.entries(causes))
      counts.set(kind, (counts.get(kind) ?? 0) + count);
  return [...counts]
    .map(([kind, count]) => ({ kind, count }))
    .sort((a, b) => b.count - a.count || a.kind.localeCompare(b.kind, 'en'));
}

/** Round values that span these, lowest first. */
export function ticksFor(low: number, high: number) {
  const rough = Math.max(high - low, 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 2.5, 5].find((it) => it * power >= rough) ?? 10) * power;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, at) => (first + at) * step);
}
