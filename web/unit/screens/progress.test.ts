import { expect, test } from 'vitest';
import { accuracyOf, lossPerMove } from '../../src/model/digest.ts';
import { weakestKinds } from '../../src/screens/learn/practice/weakness.ts';
import { causesIn, ticksFor, trendOf } from '../../src/screens/learn/progress/figures.ts';

const NONE = { moves: 0, lost: 0, atRandom: 0 };
const game = (day, lost, causes = {}) => ({
  day,
  opening: NONE,
  midgame: { moves: 10, lost, atRandom: 100 },
  endgame: NONE,
  causes,
});
const games = (count, lost, causes) =>
  Array.from({ length: count }, (_, day) => game(day, lost, causes));

test('the last ten games are set beside the ten before, once there are enough', () => {
  const history = [...games(300, 90), ...games(10, 60), ...games(10, 20)];
  expect(trendOf(history, accuracyOf)).toMatchObject({ now: 80, before: 40 });
  expect(trendOf(history, lossPerMove)).toMatchObject({ now: 2, before: 6 });
  expect(trendOf(history.slice(-11), accuracyOf).before).toBeUndefined();
});

test.each([1, 12, 13, 500])('a table of %i games is short, and leaves none out', (count) => {
  const { rows } = trendOf(games(count, 50), accuracyOf);
  expect(rows.length).toBeLessThanOrEqual(12);
  expect(rows.reduce((sum, row) => sum + row.count, 0)).toBe(count);
  expect([rows[0].from, rows.at(-1).to]).toEqual([0, count - 1]);
});

test('causes that the player has outgrown are not counted', () => {
  const history = [...games(50, 0, { x_square: 5 }), ...games(20, 0, { c_square: 1, miscount: 2 })];
  expect(causesIn(history)).toEqual([
    { kind: 'miscount', count: 40 },
    { kind: 'c_square', count: 20 },
  ]);
});

test.each([
  [0, 100, [0, 25, 50, 75, 100]],
  [0, 5.2, [0, 2, 4, 6]],
  [0, 0, [0, 0.25]],
  [1180, 1460, [1100, 1200, 1300, 1400, 1500]],
])('a scale from %d to %d has round marks', (low, high, ticks) => {
  expect(ticksFor(low, high)).toEqual(ticks);
});

test('the weakest kinds follow both the games and the puzzles', () => {
  const played = [{ at: 1, causes: { x_square: 4, c_square: 2, miscount: 1 } }];
  const round = (kind, solved) => ({ at: 2, kinds: [kind], solved });
  expect(weakestKinds(played, [])).toEqual(['x_square', 'c_square', 'miscount']);
  expect(weakestKinds(played, [round('c_square', false), round('miscount', true)])).toEqual([
    'c_square',
    'x_square',
  ]);
});
