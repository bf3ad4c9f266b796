import type { Entry } from '../../model/entry.ts';
import { type Format, loadRecords } from '../../services/records/records.ts';
import { fullGameOf } from '../../services/storage/library.ts';
import { slicesOf, type Watch } from '../../services/storage/slices.ts';

/** Many games as the parts of one file, written a slice at a time. */
export async function writeGames(entries: Entry[], format: Format, { signal, onProgress }: Watch) {
  const { writeGame } = await loadRecords();
  const parts: Blob[] = [];
  let written = 0;
  for (const slice of slicesOf(entries)) {
    parts.push(new Blob(slice.map((entry) => `${writeGame(fullGameOf(entry), format)}\n`)));
    written += slice.length;
    onProgress?.(written / entries.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  return parts;
}
