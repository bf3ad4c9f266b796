import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { dismiss, notify } from '../../state/notices.svelte.ts';

/** Values are `unknown` because anything may be found there: check them when reading. */
interface Schema extends DBSchema {
  games: { key: string; value: unknown };
  imports: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
  values: { key: string; value: unknown };
}

export const STORES = ['games', 'imports', 'reviews', 'values'] as const;
export type StoreName = (typeof STORES)[number];
export type Writing = IDBPTransaction<Schema, StoreName[], 'readwrite'>;

/** Some browsers never answer when storage is blocked, and the board must not wait for ever. */
const PATIENCE_MS = 4000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect() {
  connection?.then(
    (open) => open.close(),
    () => {},
  );
  connection = undefined;
}

async function connect() {
  const opening = openDB<Schema>('outflank', 2, {
    upgrade(created) {
      for (const store of STORES)
        if (!created.objectStoreNames.contains(store)) created.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  const timeout = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('storage does not answer')), PATIENCE_MS);
  });
  return Promise.race([opening, timeout]);
}

export function database() {
  connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

let failing = false;

/** Why storage failed, in words for the middle of a sentence. */
export function causeOf(error: unknown) {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'this browser’s storage is full';
  if (name === 'VersionError') return 'your saves belong to a newer version';
  return 'this browser blocks storage';
}

/** Says once, not at every move, that nothing is being saved. */
export function reportStorageFailure(error: unknown) {
  if (failing) return;
  failing = true;
  const text = `Outflank cannot save: ${causeOf(error)}. You can play on, but closing this tab may lose the game.`;
  notify({ topic: 'storage', text, problem: true });
}

export function reportStorageWorks() {
  failing = false;
  dismiss('storage');
}

type Shelf = 'values' | 'reviews';

/** What was kept under a key; undefined if nothing was, or if storage is blocked. */
export async function readValue(key: string, shelf: Shelf = 'values'): Promise<unknown> {
  try {
    return await (await database()).get(shelf, key);
  } catch (error) {
    reportStorageFailure(error);
    return undefined;
  }
}

/** Changes a value in one transaction, so that two tabs cannot undo each other's change. */
export async function updateValue(
  key: string,
  change: (old: unknown) => unknown,
  shelf: Shelf = 'values',
) {
  try {
    const { store, done } = (await database()).transaction(shelf, 'readwrite');
    await Promise.all([store.get(key).then((old) => store.put(change(old), key)), done]);
  } catch (error) {
    reportStorageFailure(error);
  }
}
