/** The engine's files, fetched once and kept so that replacing a worker is cheap. */

import bookUrl from '../../../../data/book.bin?url';
import modelUrl from '../../../../data/model.bin?url';
import { once } from '../../lib/once.ts';
import { Fault } from '../../text/message.ts';
import moduleUrl from '../../wasm/engine/outflank_bg.wasm?url';
import { hasSimd } from './capacity.ts';

/** The share that has arrived of each file that is wanted. The model always is. */
const arrived = $state<Record<string, number>>({ [modelUrl]: 0 });

/** How much has arrived of the model, and of the book once that is asked for: 0 to 1. */
export function downloadedFraction() {
  const shares = Object.values(arrived);
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

async function fetchFile(url: string) {
  const response = await fetch(url).catch(() => {
    throw new Fault('game-engine-not-downloaded');
  });
  if (!response.ok) throw new Fault('game-engine-refused', { status: response.status });
  return response;
}

async function readCounting(response: Response, count: (bytes: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

export const engineModule = once(async () => {
  if (!hasSimd()) throw new Fault('game-engine-needs-simd');
  return WebAssembly.compile(await (await fetchFile(moduleUrl)).arrayBuffer());
});

async function download(url: string) {
  arrived[url] = 0;
  const response = await fetchFile(url);
  const total = Number(response.headers.get('content-length'));
  let count = 0;
  const bytes = await readCounting(response, (more) => {
    count += more;
    if (total) arrived[url] = Math.min(0.99, count / total);
  });
  arrived[url] = 1;
  return bytes;
}

export const modelFile = once(() => download(modelUrl));

export const bookFile = once(() =>
  download(bookUrl).catch((error: unknown) => {
    // Or whatever needs only the model would seem to be waiting for it.
    delete arrived[bookUrl];
    throw error;
  }),
);
