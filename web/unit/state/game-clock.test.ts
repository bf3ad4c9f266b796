import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { leftAt } from '../../src/model/clock.ts';
import { readMoves, recordOf } from '../../src/model/rules.ts';
import { createGame } from '../../src/model/saved-game.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { database } from '../../src/services/storage/database.ts';
import { GameClock } from '../../src/state/game-clock.svelte.ts';
import { Session } from '../../src/state/session.svelte.ts';

beforeEach(async () => {
  for (const store of ['games', 'values']) await (await database()).clear(store);
  localStorage.clear();
  sessionStorage.clear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => vi.useRealTimers());

/** A play screen, which has the clock follow every change. */
async function openTab() {
  const session = new Session();
  await session.restore();
  const clock = new GameClock(session);
  const act = (action) => {
    action();
    clock.follow(false);
  };
  const wait = (seconds) => act(() => vi.advanceTimersByTime(seconds * 1000));
  const play = (moves, seconds = 0) => {
    for (const square of readMoves(moves)) {
      wait(seconds);
      act(() => clock.play(square));
    }
  };
  const left = () =>
    ['black', 'white'].map((color) => leftAt(clock.reading, color, performance.now()) / 1000);
  clock.follow(false);
  return { session, clock, act, wait, play, left };
}

async function start(rival = 'friend', game = recordOf()) {
  const tab = await openTab();
  const control = { initial: 60_000, increment: 2000 };
  tab.act(() => tab.session.start(createGame(game, seatsFor(rival, 'black'), 'standard', control)));
  return tab;
}

test('each side’s first move is free, and later ones are charged and earn the increment', async () => {
  const { session, play, wait, left } = await start();
  play('f5d6', 500);
  play('c3d3', 5);
  wait(1);
  expect(left()).toEqual([56, 57]);
  expect(session.saved.clock.times).toEqual([null, null, 5000, 5000]);
});

test('given moves are nobody’s first', async () => {
  const { session, play } = await start('friend', { ...recordOf(['f5', 'd6']), given: 2 });
  play('c3d3c4', 5);
  expect(session.saved.clock.times).toEqual([null, null, null, null, 5000]);
});

test('a side that is skipped pays nothing, and the other’s clock runs on', async () => {
  const { clock, play, wait, left } = await start();
  play('f5f6d3g5h5h4f7h6');
  wait(10);
  expect([clock.reading.running, left()]).toEqual(['white', [66, 56]]);
});

test('the computer may think for as long as it needs', async () => {
  const { session, play, wait } = await start(2);
  play('f5d6c3');
  wait(1000);
  play('d3');
  expect(session.turn).toBe('black');
  expect(session.saved.clock.times).toEqual([null, null, 0, null]);
});

test('the flag falls at nought', async () => {
  const { session, play, wait, left } = await start();
  play('f5d6');
  wait(59.999);
  expect(session.turn).toBe('black');
  wait(0.001);
  expect(session.saved.game.stopped).toBe('black-time');
  expect([session.view.result.winner, left()]).toEqual(['white', [0, 60]]);
});

test('a move that comes after the flag loses, though no timer has fired', async () => {
  const { session, clock, play } = await start();
  play('f5d6');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  expect(clock.play('c3')).toBe(false);
  expect(session.saved.game).toMatchObject({ moves: ['f5', 'd6'], stopped: 'black-time' });
});

test('a hold and a pause cost nothing, and keep what was spent before', async () => {
  const { session, clock, act, play, wait } = await start();
  play('f5d6');
  wait(1);
  clock.follow(true);
  wait(100);
  wait(2);
  act(() => clock.pause());
  wait(100);
  expect(clock.isPaused).toBe(true);
  act(() => clock.resume());
  play('c3', 4);
  expect(session.saved.clock.times.at(-1)).toBe(7000);
});

test('a game comes back from the store paused, with its time', async () => {
  const first = await start();
  first.play('f5d6');
  first.wait(12);
  first.clock.pause();
  await first.session.settled();
  const { clock, wait, left } = await openTab();
  wait(100);
  expect([clock.isPaused, left()]).toEqual([true, [48, 60]]);
});

test('a game that has not begun is never paused', async () => {
  const { clock, play } = await start();
  clock.pause();
  play('f5d6');
  expect([clock.isPaused, clock.reading.running]).toEqual([false, 'black']);
});

test('undo gives the time back, and redo takes it again', async () => {
  const { session, act, play, wait, left } = await start();
  play('f5d6c3d3', 5);
  wait(20);
  act(() => session.undo());
  expect(left()).toEqual([57, 60]);
  act(() => session.redo());
  expect(left()).toEqual([57, 57]);
  act(() => session.undo());
  play('f4', 1);
  expect(session.saved.clock.times).toEqual([null, null, 5000, 1000]);
});

test('undo after the flag leaves the loss, and another move starts a game with the time back', async () => {
  const { session, clock, act, play, wait, left } = await start();
  play('f5d6c3d3', 5);
  wait(57);
  const lost = session.kept;
  act(() => session.undo());
  wait(100);
  expect([session.kept, clock.reading.running]).toEqual([lost, null]);
  play('c4');
  wait(1);
  expect(session.kept).toMatchObject({ usedUndo: true, game: { resigned: null } });
  expect([session.kept.id === lost.id, left()]).toEqual([false, [57, 56]]);
});
