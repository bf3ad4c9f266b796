/** One job for a worker of its own, which answers in parts and is ended by cancelling. */

import { tellError } from '../../text/words.ts';
import type { Watch } from '../storage/slices.ts';

export interface Reply<Part> {
  part: Part;
  /** From 0 to 1. */
  progress: number;
}

type Message<Part> = Reply<Part> | { failure: string } | 'done';

/** The worker's side. */
export function serve<Input, Part>(job: (input: Input) => AsyncGenerator<Reply<Part>>) {
  const send = (message: Message<Part>) => postMessage(message);
  addEventListener('message', async ({ data }: MessageEvent<Input>) => {
    try {
      for await (const reply of job(data)) send(reply);
      send('done');
    } catch (error) {
      send({ failure: tellError(error) });
    }
  });
}

/** The page's side. If `receive` throws, that ends the job. */
export function consult<Part>(
  worker: Worker,
  input: unknown,
  receive: (part: Part) => void,
  { signal, onProgress }: Watch,
): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The reader stopped, or could not be downloaded'));
    worker.onmessage = ({ data }: MessageEvent<Message<Part>>) => {
      if (data === 'done') return resolve();
      if ('failure' in data) return reject(new Error(data.failure));
      try {
        receive(data.part);
        onProgress?.(data.progress);
      } catch (error) {
        reject(error);
      }
    };
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}
