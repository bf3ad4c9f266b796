/** Asks the engine, which runs in a pool of workers. */

import type { Remote } from 'comlink';
import { Pool, type TaskOptions } from '../workers/pool.ts';
import { poolSize } from './capacity.ts';
import { engineModule, type Knowledge, knowledge } from './download.svelte.ts';
import type { EngineApi, Questions } from './worker.ts';

interface Options<Progress> extends TaskOptions<Progress> {
  /** False for questions that need not wait for the model and the book. */
  needsModel?: boolean;
}

const pool = new Pool<EngineApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  poolSize(navigator),
);

/** How many questions are answered at once. */
export const ENGINE_WORKERS = pool.size;

const started = new WeakSet<Remote<EngineApi>>();
const taught = new WeakSet<Remote<EngineApi>>();

async function prepare(api: Remote<EngineApi>, module: WebAssembly.Module, learned?: Knowledge) {
  if (!started.has(api)) await api.start(module);
  started.add(api);
  if (!learned || taught.has(api)) return;
  try {
    await api.learn(learned.model, learned.book);
  } catch (error) {
    // The download may have been damaged.
    knowledge.forget();
    throw error;
  }
  taught.add(api);
}

/** Calls a method of the engine. Arguments must be plain data: snapshot any `$state`. */
export async function askEngine<Name extends keyof Questions, Progress = never>(
  name: Name,
  args: Parameters<Questions[Name]>,
  options: Options<Progress> = {},
): Promise<ReturnType<Questions[Name]>> {
  const [module, learned] = await Promise.all([
    engineModule.get(),
    options.needsModel === false ? undefined : knowledge.get(),
  ]);
  return pool.run(async (api) => {
    const start = performance.now();
    await prepare(api, module, learned);
    const { answer, memoryBytes } = await api.ask(name, args);
    // For the browser's profiler and for the benchmarks.
    performance.measure(name, { start, detail: { memoryBytes } });
    return answer as ReturnType<Questions[Name]>;
  }, options);
}
