/** Web Storage, whose very name throws when the browser blocks it. Games never rely on it alone. */

type Area = 'localStorage' | 'sessionStorage';

function attempt<Result>(area: Area, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export function readItem(area: Area, key: string): unknown {
  return attempt(area, (storage) => JSON.parse(storage.getItem(key) ?? ''));
}

export function writeItem(area: Area, key: string, value: unknown) {
  attempt(area, (storage) => storage.setItem(key, JSON.stringify(value)));
}

export function removeItem(area: Area, key: string) {
  attempt(area, (storage) => storage.removeItem(key));
}

export function itemKeys(area: Area): string[] {
  return attempt(area, (storage) => Object.keys(storage)) ?? [];
}
