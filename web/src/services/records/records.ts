/** Other programs' formats, and links: a WebAssembly module that is fetched on first use. */

import { once } from '../../lib/once.ts';

export type {
  Format,
  Found,
  FullGame,
} from '../../wasm/records/outflank.js';

export type Records = typeof import('../../wasm/records/outflank.js');

export const loadRecords: () => Promise<Records> = once(async () => {
  const records = await import('../../wasm/records/outflank.js');
  await records.default();
  return records;
}).get;
