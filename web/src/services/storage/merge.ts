/** The one way into the library, for imports, backups and the bin. It never holds a game twice. */

import { readBinnedGame } from '../../model/binned-game.ts';
import { isPlayed, type PlayedEntry } from '../../model/entry.ts';
import type { Arrival } from '../../model/imported-game.ts';
import type { Entries, LedgerFormat } from '../../model/ledger.ts';
import { readReview, withVerdicts } from '../../model/stored-review.ts';
import { type BinnedEntry, loadBin } from './bin.ts';
import { announceChange, type Change } from './changes.svelte.ts';
import { STORES, type Writing } from './database.ts';
import { BinnedMerge } from './merge-binned.ts';
import { ImportedMerge } from './merge-imported.ts';
import { PlayedMerge } from './merge-played.ts';
import { askForPersistenceOnce } from './persistence.svelte.ts';
import type { Placed } from './placed.ts';
import { allOrNothing, slicesOf, type Watch } from './slices.ts';

export interface Incoming {
  played?: PlayedEntry[];
  imported?: Arrival[];
  /** Keys of the bin. One that has gone is passed over. */
  binned?: string[];
  /** Stored reviews, by the id that their game comes with. */
  reviews?: Map<string, unknown>;
  progress?: Map<LedgerFormat, Entries<unknown>>;
}

export interface Merged {
  /** The played games, then the imported, then the binned, each in the order given. */
  placed: Placed[];
  /** The keys that were written or removed. */
  changed: Record<Change['store'], string[]>;
}

function mergedReview(own: unknown, other: unknown) {
  if (own === undefined) return other;
  try {
    return withVerdicts(own, readReview(other));
  } catch {
    // The other cannot be read, and what it held can be worked out again.
    return own;
  }
}

class Merge {
  readonly changed: Merged['changed'] = { games: [], imports: [], bin: [] };
  /** Games that have left the bin since the last write, with their ids in the library. */
  readonly #unbinned: [BinnedEntry, string][] = [];
  readonly #transaction: Writing;
  readonly #played: PlayedMerge;
  readonly #imported: ImportedMerge;
  readonly #bin: BinnedMerge;

  constructor(transaction: Writing, ...parts: [PlayedMerge, ImportedMerge, BinnedMerge]) {
    this.#transaction = transaction;
    [this.#played, this.#imported, this.#bin] = parts;
  }

  async addPlayed(entries: PlayedEntry[]) {
    return entries.map((entry) => {
      // If the library has all of it, a later state stays in the bin as the player wished.
      const isHeld = this.#played.holding(entry);
      const states = this.#bin.statesOf(entry).filter((it) => !isHeld || this.#played.holding(it));
      const back = states.map((state) => this.#unbin(state));
      const placed = this.#played.place(entry);
      return back.find(({ id, fate }) => id === placed.id && fate === 'added') ?? placed;
    });
  }

  async addImported(arrivals: Arrival[]) {
    await this.#imported.prepare(arrivals.map(({ game }) => game));
    return arrivals.map((arrival): Placed => {
      const known = this.#imported.holding(arrival) ?? this.#played.originalOf(arrival);
      if (known) return { id: known.id, fate: 'duplicate' };
      const twin = this.#imported.twinsOf(arrival).length === 0 && this.#bin.twinOf(arrival);
      if (!twin) return this.#imported.place(arrival);
      if (!twin.imported) return this.#unbin(twin);
      // It is listed with the import that has brought it back.
      const { addedAt, source, number } = arrival;
      const back = this.#unbin({
        ...twin,
        imported: { ...twin.imported, addedAt, source, number },
      });
      this.#imported.place(arrival);
      return back;
    });
  }

  async addBinned(keys: string[]) {
    const entries = keys.flatMap((key) => this.#bin.at(key) ?? []);
    await this.#imported.prepare(entries.map(({ game }) => game));
    return entries.map((entry) => this.#unbin(entry));
  }

  /** Writes the games placed so far. */
  async write() {
    const writes: Promise<unknown>[] = [];
    const stores = [
      ['games', this.#played.unwritten],
      ['imports', this.#imported.unwritten],
    ] as const;
    for (const [name, unwritten] of stores) {
      const put = async ([id, record]: [string, unknown]) =>
        this.#transaction.objectStore(name).put(record, id);
      writes.push(...[...unwritten].map(put));
      this.changed[name].push(...unwritten.keys());
      unwritten.clear();
    }
    await Promise.all(writes);

    const bin = this.#transaction.objectStore('bin');
    const unbinned = this.#unbinned.splice(0);
    for (const [{ key, hasReview }, id] of unbinned)
      if (hasReview) await this.addReview(id, readBinnedGame(await bin.get(key)).review);
    await Promise.all(unbinned.map(([{ key }]) => bin.delete(key)));
    this.changed.bin.push(...unbinned.map(([{ key }]) => key));
  }

  async addReview(id: string, review: unknown) {
    const store = this.#transaction.objectStore('reviews');
    await store.put(mergedReview(await store.get(id), review), id);
  }

  #unbin(entry: BinnedEntry): Placed {
    const placed = isPlayed(entry)
      ? this.#played.place(entry)
      : this.#imported.place(entry.imported as Arrival);
    this.#bin.remove(entry);
    this.#unbinned.push([entry, placed.id]);
    return { ...placed, wasBinned: true };
  }
}

async function mergeAll(
  transaction: Writing,
  inBin: BinnedEntry[],
  incoming: Incoming,
  { signal, onProgress }: Watch,
): Promise<Merged> {
  const { played = [], imported = [], binned = [], reviews, progress = [] } = incoming;
  const merge = new Merge(
    transaction,
    await PlayedMerge.open(transaction),
    await ImportedMerge.open(transaction),
    await BinnedMerge.open(transaction, inBin),
  );
  const placed: Placed[] = [];
  const total = played.length + imported.length + binned.length;
  async function inSlices<Item>(items: Item[], add: (slice: Item[]) => Promise<Placed[]>) {
    for (const slice of slicesOf(items)) {
      placed.push(...(await add(slice)));
      await merge.write();
      signal?.throwIfAborted();
      onProgress?.(placed.length / total);
    }
  }
  await inSlices(played, (slice) => merge.addPlayed(slice));
  await inSlices(imported, (slice) => merge.addImported(slice));
  await inSlices(binned, (slice) => merge.addBinned(slice));

  for (const [index, { id: from }] of [...played, ...imported].entries()) {
    const [review, id] = [from && reviews?.get(from), placed[index]?.id];
    if (review && id) await merge.addReview(id, review);
    signal?.throwIfAborted();
  }
  const values = transaction.objectStore('values');
  for (const [ledger, entries] of progress)
    await values.put(ledger.withEntries(await values.get(ledger.key), entries), ledger.key);
  signal?.throwIfAborted();
  return { placed, changed: merge.changed };
}

/** Adds all of it or, if anything goes wrong, none. `causeOf` words a failure. */
export async function mergeIntoLibrary(incoming: Incoming, watch: Watch = {}): Promise<Merged> {
  const { entries } = await loadBin();
  const merged = await allOrNothing([...STORES], (transaction) =>
    mergeAll(transaction, entries, incoming, watch),
  );
  for (const store of ['games', 'imports', 'bin'] as const)
    announceChange({ store, ids: merged.changed[store] });
  if (!incoming.binned) askForPersistenceOnce();
  return merged;
}
