/** The engine's files, fetched once and kept so that replacing a worker is cheap. */

import bookUrl from '../../../../data/book.bin?url';
import modelUrl from '../../../../data/model.bin?url';
import { once } from '../../lib/once.ts';
import { Fault } from '../../text/message.ts';
import moduleUrl from '../../wasm/engine/outflank_bg.wasm?url';
import { hasSimd } from './capacity.ts';

/** The learned evaluation and the opening book, as downloaded. */
export interface Knowledge {
  model: Uint8Array;
  book: Uint8Array;
}

let fraction = $state(0);

/** How much of the model and book has arrived, from 0 to 1. */
export const downloadedFraction = () => fraction;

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

export const knowledge = once(async (): Promise<Knowledge> => {
  fraction = 0;
  const [model, book] = await Promise.all([fetchFile(modelUrl), fetchFile(bookUrl)]);
  const length = (response: Response) => Number(response.headers.get('content-length'));
  const total = length(model) + length(book);
  const count = (bytes: number) => {
    if (total) fraction = Math.min(0.99, fraction + bytes / total);
  };
  const [modelBytes, bookBytes] = await Promise.all([
    readCounting(model, count),
    readCounting(book, count),
  ]);
  fraction = 1;
  return { model: modelBytes, book: bookBytes };
});
