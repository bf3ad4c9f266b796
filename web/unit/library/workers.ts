/** Import this first, and the readers' workers run in the test's own thread. */

import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { initSync } from '../../src/wasm/records/outflank.js';
import '../../src/services/backup/worker.ts';
import '../../src/services/records/worker.ts';

const workers = vi.hoisted(() => ({ api: {}, hear: undefined }));
vi.mock('../../src/services/workers/serve.ts', () => ({
  serve: (api) => Object.assign(workers.api, api),
  report: (progress) => workers.hear(structuredClone(progress)),
}));
vi.mock('../../src/services/workers/pool.ts', () => ({
  Pool: class {
    dismissIdle() {}
    run(task, { onProgress } = {}) {
      workers.hear = onProgress;
      return task(workers.api);
    }
  },
}));

initSync({ module: readFileSync('src/wasm/records/outflank_bg.wasm') });
