/**
 * A ledger is a stored table of entries that only grows. Merging two keeps every id of both, so
 * tabs and backups can meet in any order, and any number of times, with the same result.
 */

import * as v from 'valibot';
import { storedFormat } from './stored-format.ts';

/** By id. */
export type Entries<Entry> = Partial<Record<string, Entry>>;

export interface LedgerFormat<Entry = unknown> {
  /** Its key in the `values` store, and its id in a backup. */
  key: string;
  isNewer(stored: unknown): boolean;
  /** Throws a `Fault` that says why the value cannot be read whole. */
  read(stored: unknown): Entries<Entry>;
  /** The entries that can be read, however damaged the rest is. */
  salvage(stored: unknown): Entries<Entry>;
  merge(some: Entries<Entry>, others: Entries<Entry>): Entries<Entry>;
  /** A stored value with these entries merged in. Nothing that it held is lost. */
  withEntries(stored: unknown, entries: Entries<Entry>): unknown;
}

interface Options<Entry> {
  /** The stored value's field that holds the entries. */
  field?: string;
  /** Of two entries with one id, the higher rank is kept. */
  rank?: (entry: Entry) => number;
}

export function ledgerFormat<Entry>(
  key: string,
  entry: v.GenericSchema<unknown, Entry>,
  { field = 'entries', rank = () => 0 }: Options<Entry> = {},
): LedgerFormat<Entry> {
  const format = storedFormat(
    v.looseObject({ version: v.literal(1), [field]: v.record(v.string(), entry) }),
  );
  const Table = v.object({ [field]: v.record(v.string(), v.unknown()) });
  const read = (stored: unknown) => format.read(stored)[field] as Entries<Entry>;

  function salvage(stored: unknown): Entries<Entry> {
    if (format.isNewer(stored) || !v.is(Table, stored)) return {};
    const sound = Object.entries(stored[field] ?? {}).flatMap(([id, value]) => {
      const parsed = v.safeParse(entry, value);
      return parsed.success ? [[id, parsed.output]] : [];
    });
    return Object.fromEntries(sound);
  }

  /** A tie goes by the text, so that every device breaks it the same way. */
  const beats = (a: Entry, b: Entry) =>
    a !== b && (rank(a) === rank(b) ? JSON.stringify(a) > JSON.stringify(b) : rank(a) > rank(b));

  function merge(some: Entries<Entry>, others: Entries<Entry>) {
    const merged = new Map(Object.entries(some));
    for (const [id, other] of Object.entries(others)) {
      const own = merged.get(id);
      if (other !== undefined && (own === undefined || beats(other, own))) merged.set(id, other);
    }
    return Object.fromEntries(merged);
  }

  function withEntries(stored: unknown, entries: Entries<Entry>): unknown {
    if (stored === undefined) return { version: 1, [field]: entries };
    if (format.isNewer(stored)) return stored;
    try {
      const saved = format.read(stored);
      return { ...saved, [field]: merge(saved[field] as Entries<Entry>, entries) };
    } catch {
      return { version: 1, [field]: merge(salvage(stored), entries), damaged: stored };
    }
  }

  return { key, isNewer: format.isNewer, read, salvage, merge, withEntries };
}
