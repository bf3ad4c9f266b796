/** What the versioned formats in the store have in common. */

import * as v from 'valibot';
import { tellError } from '../text/words.ts';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Time = v.pipe(Count, v.maxValue(8.64e15));
export const Side = v.nullable(v.picklist(['black', 'white']));

export const isNewerThan = (version: number, stored: unknown) =>
  v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), stored);

/** Checks the shape of a stored value. Throws an error that ends the sentence "This save …". */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  version: number,
  stored: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return parsed.output;
  if (isNewerThan(version, stored)) throw new Error('was written by a newer version of Outflank');
  const field = v.getDotPath(parsed.issues[0]);
  throw new Error(
    `is damaged (${field ? `“${field}” is missing or wrong` : 'it is not a record'})`,
  );
}

/** Runs a check against the rules, and words its failure as `parseStored` does. */
export function checkRules<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw new Error(`is damaged (${tellError(error)})`);
  }
}

/** FNV-1a. It finds accidents, not forgeries. */
export function checksum(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}
