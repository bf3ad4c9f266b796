/** The whole library in memory. */

import { type Entry, importedEntry, type PlayedEntry, playedEntry } from '../../model/entry.ts';
import { readImportedGame } from '../../model/imported-game.ts';
import { isUntouched, parseSavedGame } from '../../model/saved-game.ts';
import type { Unreadable } from './games.ts';
import { Shelf } from './shelf.ts';

/** Each makes an entry of a stored record, or throws a `Fault`. */
export const readers = {
  games: (raw: unknown, id: string) => playedEntry({ ...parseSavedGame(raw), id }, raw),
  imports: (raw: unknown, id: string) => importedEntry({ ...readImportedGame(raw), id }),
};

export const shelves = {
  games: new Shelf('games', readers.games),
  imports: new Shelf('imports', readers.imports),
};

/** Whether it can be read, and is more than a board on which nobody has moved. */
export const isListed = <Item extends Entry>(item: Item | Unreadable): item is Item =>
  !('fault' in item) && !(item.saved && isUntouched(item.saved));

export async function loadPlayed(): Promise<PlayedEntry[]> {
  return (await shelves.games.all()).filter(isListed);
}

export interface Catalogue {
  entries: Entry[];
  unreadable: Unreadable[];
}

export async function loadCatalogue(): Promise<Catalogue> {
  const [played, imported] = await Promise.all([shelves.games.all(), shelves.imports.all()]);
  const items = [...played, ...imported];
  return { entries: items.filter(isListed), unreadable: items.filter((item) => 'fault' in item) };
}

/** Waits until the catalogue shows a change, so that no list lags behind the news of it. */
export const catalogueSettled = () =>
  loadCatalogue().then(
    () => {},
    () => {},
  );

export async function loadEntry(id: string): Promise<Entry | Unreadable | undefined> {
  return (await shelves.games.one(id)) ?? shelves.imports.one(id);
}
