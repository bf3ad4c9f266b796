/** Deleted games, which wait with their reviews until they expire. `merge.ts` brings them back. */

import {
  BIN_VERSION,
  type BinnedGame,
  binKey,
  expiryKey,
  readBinnedGame,
} from '../../model/binned-game.ts';
import type { Entry } from '../../model/entry.ts';
import { readers } from './catalogue.ts';
import { announceChange } from './changes.svelte.ts';
import { database } from './database.ts';
import type { Unreadable } from './games.ts';
import { Shelf } from './shelf.ts';
import { allOrNothing, slicesOf } from './slices.ts';

export type BinnedEntry = Entry & { key: string; deletedAt: number; hasReview: boolean };

/** A slice may hold as many reviews, each many times the size of its game. */
const DELETION_SLICE = 50;

const shelf = new Shelf('bin', (raw, key): BinnedEntry => {
  const { id, deletedAt, store, game, review } = readBinnedGame(raw);
  return { ...readers[store](game, id), key, deletedAt, hasReview: review !== undefined };
});

/** Clears what has expired, and gives the keys of the rest without reading a game. */
export async function tidyBin(): Promise<string[]> {
  const keys = await (await database()).getAllKeys('bin');
  const limit = expiryKey(Date.now());
  await eraseFromBin(keys.filter((key) => key < limit));
  return keys.filter((key) => key >= limit);
}

export interface Bin {
  entries: BinnedEntry[];
  unreadable: Unreadable[];
}

export async function loadBin(): Promise<Bin> {
  await tidyBin();
  const items = await shelf.all();
  return {
    entries: items.filter((item) => 'key' in item),
    unreadable: items.filter((item) => 'fault' in item),
  };
}

export async function eraseFromBin(keys: string[]) {
  if (keys.length === 0) return;
  await allOrNothing(['bin'], async (transaction) => {
    const store = transaction.objectStore('bin');
    for (const slice of slicesOf(keys)) await Promise.all(slice.map((key) => store.delete(key)));
  });
  announceChange({ store: 'bin', ids: keys });
}

/**
 * Moves games and their reviews to the bin, and gives their keys there. One that has gone already
 * is passed over. `forGood` skips the bin, for storage that is too full to take anything.
 */
export async function deleteGames(entries: Entry[], { forGood = false } = {}): Promise<string[]> {
  const deletedAt = Date.now();
  const changed = { games: [] as string[], imports: [] as string[], bin: [] as string[] };
  await allOrNothing(['games', 'imports', 'reviews', 'bin'], async (transaction) => {
    const take = async (name: BinnedGame['store'] | 'reviews', id: string) => {
      const store = transaction.objectStore(name);
      return (await Promise.all([store.get(id), store.delete(id)]))[0];
    };
    const reviewed = new Set(await transaction.objectStore('reviews').getAllKeys());
    const move = async ({ id, saved }: Entry) => {
      const store = saved ? 'games' : 'imports';
      const game = await take(store, id);
      if (game === undefined) return;
      changed[store].push(id);
      const record: BinnedGame = { version: BIN_VERSION, id, deletedAt, store, game };
      if (reviewed.has(id)) record.review = await take('reviews', id);
      if (forGood) return;
      changed.bin.push(await transaction.objectStore('bin').put(record, binKey(deletedAt, id)));
    };
    for (const slice of slicesOf(entries, DELETION_SLICE)) await Promise.all(slice.map(move));
  });
  for (const store of ['games', 'imports', 'bin'] as const)
    announceChange({ store, ids: changed[store] });
  return changed.bin;
}
