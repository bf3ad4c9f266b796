/**
 * The levels learn as a player would: the page chooses, judges and rates, and a level moves.
 * `LEARNERS=full` runs more of them for longer, and `SEED` changes their luck.
 */

import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { describe, play } from '../../src/model/rules.ts';
import { Solver } from '../../src/screens/learn/puzzles/solver.ts';
import { Progress } from '../../src/state/progress.svelte.ts';
import { PuzzleRounds } from '../../src/state/puzzle-rating.svelte.ts';
import { engine } from '../engine.ts';

// Each learner is a device of its own.
vi.mock('../../src/services/storage/database.ts', () => ({
  readValue: async () => {},
  updateValue: async () => {},
}));

const IS_FULL = process.env.LEARNERS === 'full';
const LEVELS = IS_FULL ? [1, 2, 3, 4, 5, 6, 7] : [1, 3, 5];
/** It solves nine in ten of the whole set, so no choice among them can test it. */
const HARD = 7;
const LEARNERS_EACH = IS_FULL ? 5 : 1;
const ROUNDS = IS_FULL ? 150 : 80;
/** The puzzles were rated with seeds 0 to 7. */
const FIRST_SEED = 1000 * Number(process.env.SEED ?? 1);

engine.learnBook(readFileSync('../data/book.bin'));

afterEach(() => vi.useRealTimers());

function solves({ kind, position, answer }, level, seed) {
  if (kind === 'midgame') return engine.chooseMove(position, level, seed) === answer;
  const player = describe(position).turn;
  for (let now = position; describe(now).turn; ) {
    const { line, margin } = engine.perfectPlay(now, engine.chooseMove(now, level, seed));
    if (margin <= 0) return false;
    do now = play(now, line.shift()).after;
    while (line.length && describe(now).turn !== player);
  }
  return true;
}

async function learn(level, seed) {
  const solver = new Solver(new PuzzleRounds(), new Progress('puzzles'));
  for (let round = 0; round < ROUNDS; round++) {
    vi.setSystemTime(round * 60_000);
    const puzzle = solver.next();
    await solver.record(puzzle, solves(puzzle, level, seed) ? 'solved-unaided' : 'slipped');
  }
  expect(solver.rounds.history).toHaveLength(ROUNDS);
  const solved = solver.rounds.all.filter((it) => it.solved).length;
  return { rating: solver.rounds.now.rating, percent: Math.round((100 * solved) / ROUNDS) };
}

test('stronger learners end with higher ratings, and those below Hard solve 60 to 85%', async () => {
  const table = [];
  for (const level of LEVELS) {
    const ends = [];
    for (let at = 0; at < LEARNERS_EACH; at++)
      ends.push(await learn(level, FIRST_SEED + 10 * level + at));
    const ratings = ends.map(({ rating }) => rating);
    const mean = Math.round(ratings.reduce((a, b) => a + b) / ratings.length);
    table.push({ level, mean, ratings, percents: ends.map(({ percent }) => percent) });
  }
  if (IS_FULL) process.stdout.write(`${table.map((row) => JSON.stringify(row)).join('\n')}\n`);
  expect(table.toSorted((a, b) => a.mean - b.mean).map(({ level }) => level)).toEqual(LEVELS);
  const percents = table.filter(({ level }) => level < HARD).flatMap((row) => row.percents);
  expect(percents.filter((it) => it < 60 || it > 85)).toEqual([]);
}, 900_000);
