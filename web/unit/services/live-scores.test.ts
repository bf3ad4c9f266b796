import { beforeEach, expect, test, vi } from 'vitest';
import { readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { scoreLive } from '../../src/services/engine/live-scores.ts';

const searches = vi.hoisted(() => []);
vi.mock('../../src/services/engine/client.ts', () => ({
  ENGINE_WORKERS: 4,
  askEngine: (_, [, squares, nodes], options) =>
    new Promise((finish, fail) => searches.push({ squares, nodes, finish, fail, ...options })),
}));

const after = (moves) => replay(recordOf(readMoves(moves))).now.position;
const start = (moves, hear = () => {}) =>
  scoreLive(after(moves), 1000, new AbortController().signal, hear);

function report(worker, depth) {
  const { squares, onProgress } = searches[worker];
  const basis = { kind: 'depth', moves: depth };
  onProgress({ moves: squares.map((square) => ({ square, discs: worker, basis })) });
}

beforeEach(() => {
  searches.length = 0;
});

test('each move goes to one worker, and no worker is left without a move', () => {
  start('f5d6');
  const dealt = searches.flatMap(({ squares }) => squares);
  expect(dealt.sort()).toEqual(['c3', 'c4', 'c5', 'c6', 'c7']);
  expect(searches.map(({ nodes }) => nodes)).toEqual([500, 500, 500, 500]);
  searches.length = 0;
  start('f5');
  expect(searches.map(({ squares }) => squares.length)).toEqual([1, 1, 1]);
});

test('scores are shown from one depth, best first, once every worker has reached it', () => {
  const heard = [];
  start('f5', (scores) => heard.push(scores.map(({ discs, basis }) => [discs, basis.moves])));
  for (const depth of [1, 2, 3]) report(0, depth);
  for (const depth of [1, 2]) report(1, depth);
  expect(heard).toEqual([]);
  for (const depth of [1, 2, 3]) report(2, depth);
  expect(heard).toEqual([1, 2].map((depth) => [2, 1, 0].map((discs) => [discs, depth])));
});

test('when one worker fails, the others are stopped', async () => {
  const scoring = start('f5');
  searches[1].fail(new Error('stopped'));
  await expect(scoring).rejects.toThrow('stopped');
  expect(searches.map(({ signal }) => signal.aborted)).toEqual([true, true, true]);
});
