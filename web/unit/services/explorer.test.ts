import { readFileSync } from 'node:fs';
import { expose } from 'comlink';
import { expect, test, vi } from 'vitest';
import { play, startPosition } from '../../src/model/rules.ts';
import { lookUp } from '../../src/services/explorer/played.ts';
import { announceChange, libraryVersion } from '../../src/services/storage/changes.svelte.ts';
import { database } from '../../src/services/storage/database.ts';
import { serve } from '../../src/services/workers/serve.ts';
import '../../src/services/explorer/worker.ts';
import { readMoves, recordOf } from '../../src/model/rules.ts';
import { createGame } from '../../src/model/saved-game.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { SOLVED_DRAW, WIPE_OUT } from '../../tests/games.ts';

vi.mock('../../src/services/workers/serve.ts', () => ({ serve: vi.fn() }));
vi.mock('../../src/services/engine/download.svelte.ts', () => ({
  engineModule: {
    get: () => WebAssembly.compile(readFileSync('src/wasm/engine/outflank_bg.wasm')),
  },
}));

// The real worker's code, in this thread.
const [[api]] = serve.mock.calls;
const workers = [];
vi.stubGlobal(
  'Worker',
  class extends EventTarget {
    terminate = vi.fn();
    constructor() {
      super();
      const inside = new EventTarget();
      const sendTo = (target) => (data) =>
        queueMicrotask(() => target.dispatchEvent(new MessageEvent('message', { data })));
      this.postMessage = sendTo(inside);
      inside.postMessage = sendTo(this);
      expose(api, inside);
      workers.push(this);
    }
  },
);

const AFTER_F5 = play(startPosition(), 'f5').after;
const ask = (signal = new AbortController().signal) => lookUp(AFTER_F5, libraryVersion(), signal);

async function store(id, moves, startedAt) {
  const game = createGame(recordOf(readMoves(moves)), seatsFor('friend', 'black'), 'standard');
  await (await database()).put('games', { ...game, id, startedAt }, id);
  announceChange({ store: 'games', ids: [id] });
}

test('the library is sent once for each change, and the latest game comes first', async () => {
  const add = vi.spyOn(api, 'add');
  await store('draw', SOLVED_DRAW, Date.UTC(2020, 5));
  await ask();
  expect((await ask()).played).toMatchObject([{ move: { square: 'd6' }, draws: 1, black: 0 }]);
  expect(add).toHaveBeenCalledTimes(1);

  await store('win', WIPE_OUT, Date.UTC(2021, 5));
  const { played, latest } = await ask();
  expect(played).toMatchObject([{ draws: 1, black: 1 }]);
  expect(latest.map(({ entry }) => entry.id)).toEqual(['win', 'draw']);
});

test('a withdrawn question is not asked, and costs no worker', async () => {
  await ask();
  const [hired, asked] = [workers.length, vi.spyOn(api, 'lookUp')];
  const asking = new AbortController();
  const answers = [ask(), ask(asking.signal), ask()];
  asking.abort();
  expect((await Promise.all(answers)).map(Boolean)).toEqual([true, false, true]);
  expect([asked.mock.calls.length, workers.length]).toEqual([2, hired]);
});

test('after a failure, a new worker is given the library again', async () => {
  const before = await ask();
  const [hired, start] = [workers.length, vi.spyOn(api, 'start')];
  vi.spyOn(api, 'lookUp').mockRejectedValueOnce(new Error('out of memory'));
  await expect(ask()).rejects.toThrow('out of memory');
  expect(await ask()).toEqual(before);
  expect([workers.length, start.mock.calls.length]).toEqual([hired + 1, 1]);
});
