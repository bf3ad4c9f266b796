/** Reads files of games, a batch at a time. The worker runs this. */

import { type Source, sourceName } from '../../model/source.ts';
import { Fault, type Message, message } from '../../text/message.ts';
import { type Candidate, candidateOf } from './candidate.ts';
import type { Found, Records } from './records.ts';

export interface Input {
  source: Source;
  content: Blob;
}

export interface ReadingPart {
  candidates: Candidate[];
  /** What is wrong with a file as a whole, with its name. */
  fileFaults: Message[];
  /** Files that hold WTHOR's players or tournaments. */
  nameFiles: Source[];
  /** From 0 to 1. */
  fraction: number;
}

const BATCH = 250;

async function bytesOf({ source, content }: Input) {
  try {
    return new Uint8Array(await content.arrayBuffer());
  } catch {
    throw new Fault('import-not-opened', { source: sourceName(source) });
  }
}

function fileFaultsIn(batch: Found[], source: Source) {
  return batch.flatMap(({ aboutFile, problem: cause }) =>
    aboutFile && cause ? [message('import-file-fault', { source: sourceName(source), cause })] : [],
  );
}

export async function* partsOf(records: Records, inputs: Input[]): AsyncGenerator<ReadingPart> {
  // WTHOR's players and tournaments come first, wherever they stand among the files.
  const names = new records.Names();
  const nameFiles: Source[] = [];
  const others: { source: Source; bytes: Uint8Array }[] = [];
  for (const input of inputs) {
    const bytes = await bytesOf(input);
    if (names.add(bytes)) nameFiles.push(input.source);
    else others.push({ source: input.source, bytes });
  }
  yield { candidates: [], fileFaults: [], nameFiles, fraction: 0 };

  const total = others.reduce((sum, { bytes }) => sum + bytes.length, 1);
  let done = 0;
  for (const { source, bytes } of others) {
    const file = new records.GameFile(bytes, names);
    for (let batch = file.next(BATCH); batch.length > 0; batch = file.next(BATCH)) {
      yield {
        candidates: batch.filter((it) => !it.aboutFile).map((it) => candidateOf(it, source)),
        fileFaults: fileFaultsIn(batch, source),
        nameFiles: [],
        fraction: (done + file.progress * bytes.length) / total,
      };
    }
    file.free();
    done += bytes.length;
  }
  names.free();
}
