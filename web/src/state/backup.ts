/** Backups, with what only the page holds: the game in play, the settings and the progress on show. */

import type { Backup } from '../services/backup/read.ts';
import { writeBackup } from '../services/backup/write.ts';
import type { Watch } from '../services/storage/slices.ts';
import { reloadLedgers } from './ledger.svelte.ts';
import { addToLibrary } from './library.ts';
import { session } from './session.svelte.ts';
import { adoptSettings, settings } from './settings.svelte.ts';

export async function makeBackup() {
  await session.settled();
  return writeBackup(session.kept, settings);
}

/** Merges all of it or, if anything goes wrong, none. */
export async function restoreBackup(backup: Backup, watch?: Watch) {
  const placed = await addToLibrary(backup, watch);
  await reloadLedgers();
  return { placed, tookSettings: backup.settings !== undefined && adoptSettings(backup.settings) };
}
