import { Engine, initSync, type Position, type Square } from '../../wasm/engine/outflank.js';
import { report, serve } from '../workers/serve.ts';

/** Adds the calls whose arguments cannot be copied to a worker. */
class WorkerEngine extends Engine {
  /** Reports each `LiveScores` on the way. */
  watchScores(position: Position, squares: Square[], nodes: number) {
    return this.scoreLive(position, squares, nodes, report);
  }
}

export type Questions = Omit<WorkerEngine, 'free' | 'learn' | 'learnBook' | 'scoreLive' | symbol>;

let engine: WorkerEngine;
let memory: WebAssembly.Memory;

const api = {
  start(module: WebAssembly.Module) {
    ({ memory } = initSync({ module }));
    engine = new WorkerEngine();
  },
  learn: (model: Uint8Array) => engine.learn(model),
  learnBook: (book: Uint8Array) => engine.learnBook(book),
  ask(name: keyof Questions, args: unknown[]) {
    const answer: unknown = Reflect.apply(engine[name], engine, args);
    return { answer, memoryBytes: memory.buffer.byteLength };
  },
};
export type EngineApi = typeof api;

serve(api);
