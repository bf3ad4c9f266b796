/** Parses a backup off the main thread, and reports its records a few at a time. */

import { report, serve } from '../workers/serve.ts';
import { type Header, parseBackup } from './format.ts';

export interface BackupPart {
  header: Header;
  records: unknown[];
  /** From 0 to 1. */
  fraction: number;
}

const SLICE = 40;

const api = {
  async readBackup(file: Blob, encoding: string) {
    const text = new TextDecoder(encoding).decode(await file.arrayBuffer());
    const { records, ...header } = parseBackup(text);
    let at = 0;
    do {
      const slice = records.slice(at, at + SLICE);
      at += SLICE;
      const fraction = Math.min(1, at / records.length);
      report({ header, records: slice, fraction } satisfies BackupPart);
    } while (at < records.length);
  },
};
export type BackupApi = typeof api;

serve(api);
