import { expose } from 'comlink';
import { expect, test, vi } from 'vitest';
import { poolSize } from '../../src/services/engine/capacity.ts';
import { Pool } from '../../src/services/workers/pool.ts';
import { tellError } from '../../src/text/words.ts';

/** A pool whose workers live in this thread. `hold(name)` runs until `finish[name]` is called. */
function poolOf(size) {
  const workers = [];
  const finish = {};
  const spawn = () => {
    const [worker, inside] = [new EventTarget(), new EventTarget()];
    const sendTo = (target) => (data) =>
      queueMicrotask(() => target.dispatchEvent(new MessageEvent('message', { data })));
    Object.assign(worker, { postMessage: sendTo(inside), terminate: vi.fn() });
    inside.postMessage = sendTo(worker);
    const api = {
      hold: (name) => new Promise((resolve) => (finish[name] = () => resolve(name))),
      count: () => [1, 2].map((progress) => inside.postMessage({ progress })).length,
    };
    expose(api, inside);
    workers.push(worker);
    return worker;
  };
  const pool = new Pool(spawn, size);
  const hold = (name, options) => pool.run((api) => api.hold(name), options);
  const started = (...names) => vi.waitFor(() => expect(Object.keys(finish)).toEqual(names));
  return { pool, workers, finish, hold, started };
}

test('tasks are spread over the workers, and the rest wait their turn', async () => {
  const { workers, finish, hold, started } = poolOf(2);
  const [a] = ['a', 'b', 'c'].map((name) => hold(name));
  await started('a', 'b');
  finish.a();
  expect(await a).toBe('a');
  await started('a', 'b', 'c');
  expect(workers).toHaveLength(2);
});

test('background work never delays a task that someone waits for', async () => {
  const { finish, hold, started } = poolOf(1);
  hold('deep 1', { background: true });
  hold('deep 2', { background: true });
  hold('hint');
  await started('deep 1', 'hint');
  hold('move');
  finish.hint();
  await started('deep 1', 'hint', 'move');
});

test('stopping a running task replaces its worker; stopping a waiting one costs none', async () => {
  const { workers, hold, started } = poolOf(1);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const tasks = [hold('a', running), hold('b', waiting)];
  hold('c');
  await started('a');
  waiting.abort('not wanted');
  await expect(tasks[1]).rejects.toBe('not wanted');
  expect(workers[0].terminate).not.toHaveBeenCalled();
  running.abort('stopped');
  await expect(tasks[0]).rejects.toBe('stopped');
  await started('a', 'c');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('a worker that fails says so', async () => {
  const { workers, hold, started } = poolOf(1);
  const task = hold('a');
  await started('a');
  workers[0].dispatchEvent(new Event('error'));
  expect(await task.catch(tellError)).toContain('its worker stopped');
});

test('progress arrives in order, before the result', async () => {
  const heard = [];
  const onProgress = (step) => heard.push(step);
  expect(await poolOf(1).pool.run((api) => api.count(), { onProgress })).toBe(2);
  expect(heard).toEqual([1, 2]);
});

test.each([
  [{ hardwareConcurrency: 1 }, 1],
  [{ hardwareConcurrency: 4, deviceMemory: 8 }, 3],
  [{ hardwareConcurrency: 8, deviceMemory: 2 }, 2],
  [{ hardwareConcurrency: 8, deviceMemory: 0.5 }, 1],
  [{ hardwareConcurrency: 32, deviceMemory: 8 }, 6],
])('the engine leaves a core for the page and minds the memory of %o', (device, workers) => {
  expect(poolSize(device)).toBe(workers);
});
