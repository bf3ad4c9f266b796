/** Reads files of games off the main thread. */

import init, { GameFile, Names } from '../../wasm/records/outflank.js';
import { type Candidate, candidateOf } from './candidate.ts';
import { type Reply, serve } from './exchange.ts';

/** Some games with any faults of their file as a whole, or word of a file of names. */
export type ReadingPart = { candidates: Candidate[]; fileFaults: string[] } | { names: string };

const BATCH = 250;

async function bytesOf(file: File) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be opened. It may be a folder, or have been moved`);
  }
}

serve(async function* (files: File[]): AsyncGenerator<Reply<ReadingPart>> {
  await init().catch(() => {
    throw new Error('The reader could not be downloaded. Try again once you are online');
  });
  // WTHOR's players and tournaments come first, wherever they stand among the files.
  const names = new Names();
  const others: { source: string; bytes: Uint8Array }[] = [];
  for (const file of files) {
    const bytes = await bytesOf(file);
    if (names.add(bytes)) yield { part: { names: file.name }, progress: 0 };
    else others.push({ source: file.name, bytes });
  }

  const total = others.reduce((sum, { bytes }) => sum + bytes.length, 1);
  let done = 0;
  for (const { source, bytes } of others) {
    const file = new GameFile(bytes, names);
    for (let found = file.next(BATCH); found.length > 0; found = file.next(BATCH)) {
      const part = {
        candidates: found.filter((one) => !one.aboutFile).map((one) => candidateOf(one, source)),
        fileFaults: found.filter((one) => one.aboutFile).map(({ fault }) => `${source}: ${fault}`),
      };
      yield { part, progress: (done + file.progress * bytes.length) / total };
    }
    file.free();
    done += bytes.length;
  }
});
