import { expect, test } from 'vitest';
import { describe, play, readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { canonical, turnPosition, turnSquare } from '../../src/model/symmetry.ts';
import { cardsOf, History, planOf, symmetryOf } from '../../src/screens/learn/practice/schedule.ts';
import { GREEDY } from '../../tests/games.ts';

const { turns } = replay(recordOf(readMoves(GREEDY)));

const mistake = (at) => ({
  key: `m${at}`,
  position: turns[at].before,
  played: turns[at].square,
  number: at + 1,
  kind: 'x_square',
});
const game = (day, ...moves) => ({ at: day, day, mistakes: moves.map(mistake) });

let clock = 0;
const event = (day, key, outcome) => ({
  at: ++clock,
  day,
  key,
  outcome,
  source: key.startsWith('m') ? 'mistake' : 'puzzle',
});

const cards = (games, log = []) => cardsOf({ ...games }, new History(log));
const plan = (games, log, day) => planOf(cards(games, log), new History(log), day);
const keys = ({ mistakes }) => mistakes.map(({ key }) => key);

test('a mistake comes first, from the day after its game', () => {
  const games = [game(100, 10, 20)];
  expect(plan(games, [], 100)).toMatchObject({ mistakes: [], puzzles: 5 });
  expect(plan(games, [], 101)).toMatchObject({
    mistakes: [{ key: 'm10' }, { key: 'm20' }],
    puzzles: 3,
  });
});

test('each success lengthens the wait, and a miss shortens it', () => {
  const log = [];
  const waitAfter = (outcome) => {
    const { due } = cards([game(100, 10)], log)[0];
    log.push(event(due, 'm10', outcome));
    return cards([game(100, 10)], log)[0].due - due;
  };
  const [missed, first, second, third, lapsed] = [
    'missed',
    'found',
    'found',
    'found',
    'missed',
  ].map(waitAfter);
  expect(missed).toBe(1);
  expect(first).toBeGreaterThan(missed);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeGreaterThan(second);
  expect(lapsed).toBeLessThan(second);
});

test('a second answer on one day, as from another tab, changes nothing', () => {
  const first = event(101, 'm10', 'missed');
  const again = event(101, 'm10', 'found');
  expect(cards([game(100, 10)], [again, first])).toEqual(cards([game(100, 10)], [first]));
  expect(plan([game(100, 10)], [again, first], 101).done).toEqual([first]);
});

test('a day after months away is no longer than any other, and has the latest game', () => {
  const games = Array.from({ length: 20 }, (_, nth) => game(100 + nth, 10 + 2 * nth, 11 + 2 * nth));
  const log = [event(102, 'm11', 'found'), event(101, 'm10', 'missed')];
  const day = plan(games, log, 300);
  expect(keys(day)).toEqual(['m48', 'm10', 'm49', 'm11', 'm46']);
  expect(day.puzzles).toBe(2);

  for (const key of keys(day)) {
    expect(keys(plan(games, log, 300))[0]).toBe(key);
    log.push(event(300, key, 'found'));
  }
  log.push(event(300, '1', 'missed'), event(300, '2', 'skipped'));
  expect(plan(games, log, 300)).toMatchObject({ mistakes: [], puzzles: 0 });
});

test('a finished day stays finished when an older game is reviewed', () => {
  const log = [...'12345'].map((key) => event(101, key, 'found'));
  expect(plan([game(100, 10)], log, 101)).toMatchObject({ mistakes: [], puzzles: 0 });
});

test('one put off comes the next day; one dismissed never does, until that is undone', () => {
  const games = [game(100, 10, 20)];
  const log = [event(101, 'm10', 'skipped'), event(101, 'm20', 'dismissed')];
  expect(keys(plan(games, log, 101))).toEqual([]);
  expect(keys(plan(games, log, 102))).toEqual(['m10']);
  expect(keys(plan(games, [...log, event(101, 'm20', 'restored')], 101))).toEqual(['m20']);
});

test('a position that came up in two games is one exercise', () => {
  expect(cards([game(105, 10), game(100, 10)])).toMatchObject([{ due: 101 }]);
});

test('an exercise that cannot be played is passed over', () => {
  const damaged = { ...game(100), mistakes: [{ ...mistake(10), played: 'd4' }, mistake(20)] };
  expect(keys(plan([damaged], [], 101))).toEqual(['m20']);
});

test('a position returns as it was played, and then in each of the other seven views', () => {
  const { position, played } = mistake(20);
  const symmetries = Array.from({ length: 8 }, (_, seen) => symmetryOf({ key: 'm20', seen }));
  const views = symmetries.map((symmetry) => turnPosition(position, symmetry));
  expect(views[0]).toBe(position);
  expect(new Set(views).size).toBe(8);
  expect(new Set(views.map(canonical)).size).toBe(1);
  for (const [at, symmetry] of symmetries.entries()) {
    expect(describe(views[at]).legal).toHaveLength(describe(position).legal.length);
    expect(play(views[at], turnSquare(played, symmetry)).after).toBe(
      turnPosition(turns[20].after, symmetry),
    );
  }
});
