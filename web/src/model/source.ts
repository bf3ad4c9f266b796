/** How an imported game came. */

import * as v from 'valibot';
import { type Message, message } from '../text/message.ts';

export const Source = v.variant('kind', [
  v.object({ kind: v.literal('file'), name: v.string() }),
  v.object({ kind: v.literal('pasted') }),
  v.object({ kind: v.literal('link') }),
]);
export type Source = v.InferOutput<typeof Source>;

// Version 1 stored these in place of a file's name, and addresses hold them. They are not words.
const KEYS = { pasted: 'Pasted text', link: 'Links' };

/** What stands for a source in an address. */
export const keyOfSource = (source: Source) =>
  source.kind === 'file' ? source.name : KEYS[source.kind];

export function sourceOfKey(key: string): Source {
  if (key === KEYS.pasted) return { kind: 'pasted' };
  return key === KEYS.link ? { kind: 'link' } : { kind: 'file', name: key };
}

export const sourceName = (source: Source): Message =>
  message('library-source-name', { kind: source.kind, name: keyOfSource(source) });
