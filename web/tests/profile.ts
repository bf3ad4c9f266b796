/** Gives a browser what another one had stored. */

import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Call it before the page first runs. `profile` is shaped like `release-profile.json`. */
export async function installProfile(page, profile) {
  await page.goto('icon.svg');
  await page.evaluate(async ({ database, localStorage: items }) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(database.stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of Object.entries(records)) store.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, profile);
}
