/** The real engine with its model, answering at once in place of the workers. */

import { readFileSync } from 'node:fs';
import * as bindings from '../src/wasm/engine/outflank.js';

bindings.initSync({ module: readFileSync('src/wasm/engine/outflank_bg.wasm') });

export const engine = new bindings.Engine();
engine.learn(readFileSync('../data/model.bin'));

export const askEngine = async (name, args) => engine[name](...args);
export const lookups = async () => bindings;
