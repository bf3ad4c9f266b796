import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Live } from '../../src/screens/analysis/live.svelte.ts';
import { Fault } from '../../src/text/message.ts';

const searches = vi.hoisted(() => []);
vi.mock('../../src/model/rules.ts', () => ({ describe: () => ({ legal: [{ square: 'f5' }] }) }));
vi.mock('../../src/services/engine/client.ts', () => ({
  ENGINE_WORKERS: 1,
  askEngine: (_, [position], options) =>
    new Promise((finish, fail) => searches.push({ position, finish, fail, ...options })),
}));

const atDepth = (moves) => ({ moves: [{ square: 'f5', basis: { kind: 'depth', moves } }] });
const settle = () => vi.runAllTimersAsync();

beforeEach(() => {
  vi.useFakeTimers();
  searches.length = 0;
});
afterEach(() => vi.useRealTimers());

test('stepping through positions searches only the last, and leaving it stops the search', async () => {
  const live = new Live();
  for (const position of ['a', 'b', 'c']) live.watch(position);
  await settle();
  expect(searches).toMatchObject([{ position: 'c', background: true, signal: { aborted: false } }]);
  live.watch(undefined);
  searches[0].onProgress(atDepth(9));
  expect([searches[0].signal.aborted, live.searching, live.scores]).toEqual([true, false, []]);
});

test('a finished position is not searched again, and going deeper never shows less', async () => {
  const live = new Live();
  live.watch('a');
  await settle();
  searches[0].onProgress(atDepth(16));
  searches[0].finish();
  await settle();
  live.watch(undefined);
  live.watch('a');
  await settle();
  expect(searches).toHaveLength(1);

  live.search(Number.POSITIVE_INFINITY);
  await settle();
  searches[1].onProgress(atDepth(3));
  expect(live.scores).toEqual(atDepth(16).moves);
  searches[1].onProgress(atDepth(17));
  expect(live.scores).toEqual(atDepth(17).moves);
});

test('a failure is kept until the next try', async () => {
  const live = new Live();
  live.watch('a');
  await settle();
  searches[0].fail(new Fault('app-worker-stopped'));
  await settle();
  expect([live.failure, live.searching]).toEqual([{ id: 'app-worker-stopped' }, false]);
  live.search();
  expect([live.failure, live.searching]).toEqual([undefined, true]);
});
