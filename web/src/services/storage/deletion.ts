/** Deletes games with their reviews, and puts them back. */

import type { Entry } from '../../model/entry.ts';
import type { ImportedGame } from '../../model/imported-game.ts';
import { announceChange } from './changes.svelte.ts';
import type { StoreName, Writing } from './database.ts';
import { changedIds, placeGames } from './imports.ts';
import { allOrNothing, slicesOf } from './slices.ts';

export interface Deleted {
  played: Map<string, unknown>;
  imported: ImportedGame[];
  reviews: Map<string, unknown>;
}

const STORES: StoreName[] = ['games', 'imports', 'reviews'];

async function takeOut(transaction: Writing, name: StoreName, ids: string[]) {
  const store = transaction.objectStore(name);
  const present = new Set(await store.getAllKeys());
  const taken = new Map<string, unknown>();
  const take = async (id: string) => {
    const [raw] = await Promise.all([store.get(id), store.delete(id)]);
    taken.set(id, raw);
  };
  const wanted = ids.filter((id) => present.has(id));
  for (const slice of slicesOf(wanted, 50)) await Promise.all(slice.map(take));
  return taken;
}

/** Whatever has taken a key meanwhile is newer, and stays. */
async function putBack(transaction: Writing, name: StoreName, records: [string, unknown][]) {
  const store = transaction.objectStore(name);
  const present = new Set(await store.getAllKeys());
  const missing = records.filter(([id]) => !present.has(id));
  for (const slice of slicesOf(missing, 50))
    await Promise.all(slice.map(([id, raw]) => store.put(raw, id)));
}

export async function deleteGames(entries: Entry[]): Promise<Deleted> {
  const imported = entries.flatMap((entry) => entry.imported ?? []);
  const importedIds = imported.map(({ id }) => id);
  const playedIds = entries.filter(({ saved }) => saved).map(({ id }) => id);
  const deleted = await allOrNothing(STORES, async (transaction) => {
    for (const slice of slicesOf(importedIds))
      await Promise.all(slice.map((id) => transaction.objectStore('imports').delete(id)));
    const played = await takeOut(transaction, 'games', playedIds);
    const reviews = await takeOut(transaction, 'reviews', [...playedIds, ...importedIds]);
    return { played, imported, reviews };
  });
  announceChange({ store: 'games', ids: playedIds });
  announceChange({ store: 'imports', ids: importedIds });
  return deleted;
}

export async function undeleteGames({ played, imported, reviews }: Deleted) {
  const placed = await allOrNothing(STORES, async (transaction) => {
    // Some may have been imported again since, under other ids.
    const places = await placeGames(transaction, imported, []);
    const moved = new Map(imported.map(({ id }, index) => [id, places[index]?.id]));
    await putBack(transaction, 'games', [...played]);
    await putBack(
      transaction,
      'reviews',
      [...reviews].map(([id, raw]) => [moved.get(id) ?? id, raw]),
    );
    return places;
  });
  announceChange({ store: 'games', ids: [...played.keys()] });
  announceChange({ store: 'imports', ids: changedIds(placed) });
}
