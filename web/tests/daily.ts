/** What the tests of the practice and of the progress share. */

import { GREEDY } from './games.ts';
import { computer, expect, savedGame, storedRecords } from './helpers.ts';

export const DAY_MS = 86_400_000;

export const poorGame = (endedAt, more = {}) =>
  savedGame(GREEDY, computer(4), { startedAt: endedAt, updatedAt: endedAt, ...more });

export async function storedDigests(page) {
  const values = await storedRecords(page, 'values');
  return values.flatMap((it) => Object.values(it.entries ?? {})).filter((it) => it.mistakes);
}

/** Waits until so many games have been reviewed in the background. */
export async function awaitDigests(page, count = 1) {
  await expect
    .poll(async () => (await storedDigests(page)).length, { timeout: 60_000 })
    .toBeGreaterThanOrEqual(count);
  return storedDigests(page);
}
