import { expect, test, vi } from 'vitest';
import { describe, play, readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { Attempt } from '../../src/screens/learn/exercise/attempt.svelte.ts';
import { Playback } from '../../src/screens/learn/exercise/playback.svelte.ts';
import { directionsOf, LEAD, TASKS } from '../../src/screens/learn/tutorial/script.ts';
import { t } from '../../src/text/words.ts';

async function tryOut(task, moves) {
  const attempt = new Attempt(task, () => {});
  for (const square of readMoves(moves)) await attempt.play(square);
  return [attempt.phase, attempt.text.map((it) => t(it)).join(' ')];
}

test.each([
  ['placing', 'd3', 'solved', 'on d3 trapped d4'],
  ['placing', 'e6', 'solved', 'on e6 trapped e5'],
  ['directions', 'c6', 'wrong', 'c6 flips in 2 directions'],
  ['directions', 'e3', 'solved', 'e3 flips in 3 directions'],
  ['skip', 'e7', 'wrong', 'White still has a move'],
  ['skip', 'h1', 'choosing', 'White has no move and is skipped. Your move.'],
  ['skip', 'h1e7', 'solved', 'two moves in a row'],
  ['end', 'a8', 'solved', 'Black wins 57–7.'],
])('%s: %s ends as %s', async (part, moves, phase, words) => {
  expect(await tryOut(TASKS[part], moves)).toEqual([phase, expect.stringContaining(words)]);
});

test('one move alone flips in three directions, and it is the one shown', async () => {
  const { start, answer } = TASKS.directions;
  const best = describe(start).legal.filter(({ square }) => directionsOf(play(start, square)) >= 3);
  expect(best).toMatchObject([{ square: 'e3' }]);
  expect((await answer(start)).marks).toMatchObject([{ square: 'e3' }]);
});

test('the comeback is as told, and leads to the last square', () => {
  const [first, middle, last] = LEAD.steps.map(
    ({ line }) => replay(recordOf(readMoves(line), LEAD.start)).now,
  );
  expect([first.black.discs, first.white.discs]).toEqual([1, 23]);
  const corners = ['a1', 'h1', 'a8', 'h8'].filter((it) => middle.black.stable.includes(it));
  expect(corners).toHaveLength(2);
  expect([last.position, last.legal.length]).toEqual([TASKS.end.start, 1]);
});

test('a demonstration goes back to where two lines part, and plays on a move at a time', () => {
  vi.useFakeTimers();
  const playback = new Playback(TASKS.placing.start, 'f5d6c3');
  const seen = () => [playback.turns.map(({ square }) => square).join(''), playback.isPlaying];
  playback.goTo('f5f6e6');
  expect(seen()).toEqual(['f5', true]);
  vi.advanceTimersToNextTimer();
  expect(seen()).toEqual(['f5f6', true]);
  vi.runAllTimers();
  expect(seen()).toEqual(['f5f6e6', false]);
  playback.goTo('');
  expect(seen()).toEqual(['', false]);
  vi.useRealTimers();
});
