/** Reads other programs' records off the main thread. */

import { Pool, type TaskOptions } from '../workers/pool.ts';
import type { Input, ReadingPart } from './files.ts';
import type { Found } from './records.ts';
import type { RecordsApi } from './worker.ts';

const pool = new Pool<RecordsApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** WebAssembly never hands memory back, so no worker outlives its task. */
const dismiss = () => pool.dismissIdle();

/** All that the files hold comes to `onProgress`, a part at a time. */
export const readRecords = (inputs: Input[], options: TaskOptions<ReadingPart>): Promise<void> =>
  pool.run((api) => api.read(inputs), options).finally(dismiss);

/** The first games or positions in a text. There is always one, if only with a problem. */
export const firstRecords = (
  text: string,
  count: number,
  options?: TaskOptions,
): Promise<Found[]> => pool.run((api) => api.first(text, count), options).finally(dismiss);
