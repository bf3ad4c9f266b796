/** Text that is not UTF-8 needs a module of its own, which is fetched for the first such file. */

import { Fault, type Message } from '../../text/message.ts';
import type { Records } from './records.ts';

function isUtf8(bytes: Uint8Array) {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return false;
  }
  // UTF-16 without a mark would pass.
  return !bytes.includes(0);
}

async function loadDecoder() {
  try {
    const module = await import('../../wasm/encodings/outflank.js');
    await module.default();
    return module.decode;
  } catch {
    throw new Fault('library-no-reader');
  }
}

/** A file as the readers take it, with `remarks` if it had to be decoded. */
export async function toUtf8(
  records: Records,
  bytes: Uint8Array,
  /** The player's choice. */
  encoding?: string,
): Promise<{ bytes: Uint8Array; remarks?: Message[] }> {
  if (!records.isText(bytes.subarray(0, 512)) || (!encoding && isUtf8(bytes))) return { bytes };
  const { text, remarks } = (await loadDecoder())(bytes, encoding);
  return { bytes: new TextEncoder().encode(text), remarks };
}
