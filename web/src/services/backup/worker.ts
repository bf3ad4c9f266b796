/** Parses a backup off the main thread, and hands its records over a few at a time. */

import { type Reply, serve } from '../records/exchange.ts';
import { decodeText, type Header, parseBackup } from './format.ts';

export interface BackupPart {
  header: Header;
  records: unknown[];
}

const SLICE = 40;

serve(async function* (file: File): AsyncGenerator<Reply<BackupPart>> {
  const { records, ...header } = parseBackup(decodeText(await file.arrayBuffer()));
  let at = 0;
  do {
    const part = { header, records: records.slice(at, at + SLICE) };
    at += SLICE;
    yield { part, progress: Math.min(1, at / records.length) };
  } while (at < records.length);
});
