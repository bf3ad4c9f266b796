/** Whether the browser has promised not to clear the library when the device runs short of room. */

export type Persistence = 'unknown' | 'granted' | 'unasked' | 'refused' | 'unavailable';

let state = $state<Persistence>('unknown');

export const persistence = () => state;

async function settle(ask: () => Promise<boolean>, otherwise: Persistence) {
  try {
    state = (await ask()) ? 'granted' : otherwise;
  } catch {
    // There is no `navigator.storage` on plain http.
    state = 'unavailable';
  }
}

export async function checkPersistence() {
  if (state === 'unknown') await settle(() => navigator.storage.persisted(), 'unasked');
}

export const askForPersistence = () => settle(() => navigator.storage.persist(), 'refused');

let hasAsked = false;

/** For when there is something worth keeping. Some browsers show a prompt, so once a visit. */
export function askForPersistenceOnce() {
  if (hasAsked) return;
  hasAsked = true;
  askForPersistence();
}
