/** Merges a backup into what this browser has: all of it or, if anything goes wrong, none. */

import { withStandings } from '../../model/progress.ts';
import { withVerdicts } from '../../model/stored-review.ts';
import { reloadProgress } from '../../state/progress.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { adoptSettings } from '../../state/settings.svelte.ts';
import { loadPlayed } from '../storage/catalogue.ts';
import { announceChange } from '../storage/changes.svelte.ts';
import { STORES, type Writing } from '../storage/database.ts';
import { changedIds, type Placed, placeGames } from '../storage/imports.ts';
import { askForPersistenceOnce } from '../storage/persistence.svelte.ts';
import { allOrNothing, slicesOf, type Watch } from '../storage/slices.ts';
import { mergePlayed } from './played.ts';
import type { Backup } from './read.ts';

export interface Restored {
  placed: Placed[];
  secondVersions: number;
  tookSettings: boolean;
}

/** `ids` maps a game's id in the backup to its id here. */
async function mergeReviews(
  transaction: Writing,
  { reviews }: Backup,
  ids: Map<string, string | undefined>,
  signal?: AbortSignal,
) {
  const store = transaction.objectStore('reviews');
  for (const slice of slicesOf([...reviews], 10)) {
    const writes = slice.map(async ([from, verdicts]) => {
      const id = ids.get(from);
      if (id) await store.put(withVerdicts(await store.get(id), verdicts), id);
    });
    await Promise.all(writes);
    signal?.throwIfAborted();
  }
}

export async function restoreBackup(backup: Backup, watch: Watch): Promise<Restored> {
  await session.settled();
  const present = await loadPlayed();
  const { played, imported } = await allOrNothing([...STORES], async (transaction) => {
    const played = await mergePlayed(transaction, backup.played, present, session.kept.id);
    const imported = await placeGames(transaction, backup.imported, present, watch);
    const ids = new Map([
      ...backup.played.map(({ id }, index) => [id, played[index]?.id] as const),
      ...backup.imported.map(({ id }, index) => [id, imported[index]?.id] as const),
    ]);
    await mergeReviews(transaction, backup, ids, watch.signal);
    const values = transaction.objectStore('values');
    for (const [subject, standings] of backup.progress)
      await values.put(withStandings(await values.get(subject), standings), subject);
    watch.signal?.throwIfAborted();
    return { played, imported };
  });
  announceChange({ store: 'games', ids: changedIds(played) });
  announceChange({ store: 'imports', ids: changedIds(imported) });
  askForPersistenceOnce();
  await reloadProgress();
  return {
    placed: [...played, ...imported],
    secondVersions: played.filter(({ isSecondVersion }) => isSecondVersion).length,
    tookSettings: backup.settings !== undefined && adoptSettings(backup.settings),
  };
}
