/** Adds games from elsewhere to the library, never the same one twice. */

import { completed, isSameGame } from '../../model/duplicates.ts';
import { endingOf } from '../../model/ending.ts';
import type { PlayedEntry } from '../../model/entry.ts';
import type { Line } from '../../model/full-game.ts';
import { type Arrival, IMPORTED_VERSION, type ImportedGame } from '../../model/imported-game.ts';
import { randomId } from '../../model/saved-game.ts';
import { checksum } from '../../model/stored-format.ts';
import { loadPlayed, shelves } from './catalogue.ts';
import { announceChange } from './changes.svelte.ts';
import type { Writing } from './database.ts';
import { askForPersistenceOnce } from './persistence.svelte.ts';
import { allOrNothing, slicesOf, type Watch } from './slices.ts';

/** What became of a game: `completed` means that it was there, and has gained names or comments. */
export interface Placed {
  id: string;
  fate: 'added' | 'completed' | 'duplicate';
}

/** Every id begins with this, so that games with the same moves are found without an index. */
const prefixOf = ({ start, moves }: Line) => `${checksum(start + moves).toString(36)}-`;

/** The games that an arrival might be a copy of, by prefix. */
type Kin = Map<string, ImportedGame[]>;

/** `taken` holds the prefixes in use, which spares most arrivals a request. */
async function findKin(transaction: Writing, arrivals: Arrival[], taken: Set<string>) {
  const store = transaction.objectStore('imports');
  const prefixes = [...new Set(arrivals.map(({ game }) => prefixOf(game)))];
  const read = async (prefix: string): Promise<[string, ImportedGame[]]> => {
    if (!taken.has(prefix)) return [prefix, []];
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [ids, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    const items = ids.map((id, index) => shelves.imports.interpret(id, records[index]));
    return [prefix, items.flatMap((item) => ('fault' in item ? [] : (item.imported ?? [])))];
  };
  const kin: Kin = new Map(await Promise.all(prefixes.map(read)));
  for (const prefix of prefixes) taken.add(prefix);
  return kin;
}

/** A game played here that has come back from an export. An unfinished one must show its date. */
function findPlayed(played: PlayedEntry[] | undefined, arrival: Arrival) {
  return played?.find(
    (entry) =>
      (entry.ending.result || arrival.details.date) &&
      isSameGame(entry, arrival) &&
      !completed(entry, arrival),
  );
}

/** Decides an arrival's fate among its kin, and gives the record to write if there is one. */
function place(
  kin: ImportedGame[],
  arrival: Arrival,
  ids: Set<string>,
): Placed & { record?: ImportedGame } {
  const twins = kin.filter((known) => isSameGame(known, arrival));
  const whole = twins.find((twin) => !completed(twin, arrival));
  if (whole) return { id: whole.id, fate: 'duplicate' };
  const [twin] = twins;
  if (twin) {
    // The old notes may complain of what has just been supplied, such as WTHOR's names.
    Object.assign(twin, completed(twin, arrival), { notes: arrival.notes });
    twin.ending = endingOf(twin.game, twin);
    return { id: twin.id, fate: 'completed', record: twin };
  }
  const prefix = prefixOf(arrival.game);
  const id =
    arrival.id?.startsWith(prefix) && !ids.has(arrival.id) ? arrival.id : prefix + randomId();
  ids.add(id);
  const record: ImportedGame = { ...arrival, version: IMPORTED_VERSION, id };
  kin.push(record);
  return { id, fate: 'added', record };
}

/** Writes arrivals in a transaction that the caller owns. The answers are in their order. */
export async function placeGames(
  transaction: Writing,
  arrivals: Arrival[],
  played: PlayedEntry[],
  { signal, onProgress }: Watch = {},
): Promise<Placed[]> {
  const store = transaction.objectStore('imports');
  const keys = await store.getAllKeys();
  const ids = new Set(keys);
  const taken = new Set(keys.map((id) => id.slice(0, id.indexOf('-') + 1)));
  const playedByMoves = new Map<string, PlayedEntry[]>();
  for (const entry of played)
    playedByMoves.set(entry.game.moves, [...(playedByMoves.get(entry.game.moves) ?? []), entry]);

  const placed: Placed[] = [];
  for (const slice of slicesOf(arrivals)) {
    const kin = await findKin(transaction, slice, taken);
    const writes = slice.map(async (arrival) => {
      const own = findPlayed(playedByMoves.get(arrival.game.moves), arrival);
      if (own) return { id: own.id, fate: 'duplicate' as const };
      const { id, fate, record } = place(kin.get(prefixOf(arrival.game)) ?? [], arrival, ids);
      if (record) await store.put(record, id);
      return { id, fate };
    });
    placed.push(...(await Promise.all(writes)));
    signal?.throwIfAborted();
    onProgress?.(placed.length / arrivals.length);
  }
  return placed;
}

export const changedIds = (placed: Placed[]) =>
  placed.filter(({ fate }) => fate !== 'duplicate').map(({ id }) => id);

/** Adds all of the games or, if anything goes wrong, none. The game in play is never touched. */
export async function addGames(arrivals: Arrival[], watch?: Watch): Promise<Placed[]> {
  const played = await loadPlayed();
  const placed = await allOrNothing(['imports'], (transaction) =>
    placeGames(transaction, arrivals, played, watch),
  );
  announceChange({ store: 'imports', ids: changedIds(placed) });
  askForPersistenceOnce();
  return placed;
}
