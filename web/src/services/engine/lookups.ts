/**
 * Quick questions for the engine's module, answered on the main thread. In a worker they would
 * wait behind a search, and in the rules module they would delay the first move of every game.
 */

import { once } from '../../lib/once.ts';
import * as bindings from '../../wasm/engine/outflank.js';
import { engineModule } from './download.svelte.ts';

export const lookups = once(async () => {
  await bindings.default({ module_or_path: await engineModule.get() });
  return bindings;
}).get;
