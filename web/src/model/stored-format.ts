/** What the versioned formats in the store have in common. */

import * as v from 'valibot';
import { Fault, messageOf } from '../text/message.ts';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Time = v.pipe(Count, v.maxValue(8.64e15));
export const Side = v.nullable(v.picklist(['black', 'white']));
export const Stopped = v.optional(v.picklist(['black-time', 'white-time', 'agreed']));

const Versioned = v.object({ version: v.pipe(Count, v.minValue(1)) });

export const isNewerThan = (version: number, stored: unknown) =>
  v.is(Versioned, stored) && stored.version > version;

function check<Schema extends v.GenericSchema>(schema: Schema, stored: unknown) {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]);
  throw field ? new Fault('game-stored-bad-field', { field }) : new Fault('game-stored-no-record');
}

type Migration = (stored: unknown) => object;

/** A step to the next version, from a record that has the `old` shape. */
export const migration =
  <Old extends v.GenericSchema>(old: Old, step: (old: v.InferOutput<Old>) => object): Migration =>
  (stored) =>
    step(check(old, stored));

/** A format's present shape, and the steps that lead to it from version 1, oldest first. */
export function storedFormat<Schema extends v.GenericSchema>(
  schema: Schema,
  migrations: Migration[] = [],
) {
  const version = migrations.length + 1;
  const isNewer = (stored: unknown) => isNewerThan(version, stored);

  /** Brings a stored value up to date and checks its shape. Throws a `Fault` that says why not. */
  function read(stored: unknown): v.InferOutput<Schema> {
    if (isNewer(stored)) throw new Fault('game-stored-newer');
    const from = check(Versioned, stored).version;
    const migrated = migrations
      .slice(from - 1)
      .reduce((record, step, done) => ({ ...step(record), version: from + done + 1 }), stored);
    return check(schema, migrated);
  }

  return { isNewer, read };
}

/** Runs a check against the rules, and fails as a format's `read` does. */
export function checkRules<Result>(test: () => Result): Result {
  try {
    return test();
  } catch (error) {
    throw new Fault('game-stored-illegal', { cause: messageOf(error) });
  }
}

/** FNV-1a. It finds accidents, not forgeries. */
export function checksum(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}
