/** Merges games from elsewhere into the store of imports, never the same one twice. */

import { Groups } from '../../lib/groups.ts';
import { completed, isSameGame } from '../../model/duplicates.ts';
import { endingOf } from '../../model/ending.ts';
import type { Line } from '../../model/full-game.ts';
import { type Arrival, IMPORTED_VERSION, type ImportedGame } from '../../model/imported-game.ts';
import { randomId } from '../../model/saved-game.ts';
import { checksum } from '../../model/stored-format.ts';
import { shelves } from './catalogue.ts';
import type { Writing } from './database.ts';
import type { Placed } from './placed.ts';

/** Every id begins with this, so that games with the same moves are found without an index. */
const prefixOf = ({ start, moves }: Line) => `${checksum(start + moves).toString(36)}-`;

export class ImportedMerge {
  /** What is to be written, by id. */
  readonly unwritten = new Map<string, unknown>();
  readonly #transaction: Writing;
  readonly #ids: Set<string>;
  /** The prefixes in the store whose games have not been read. Most arrivals need no request. */
  readonly #unread: Set<string>;
  /** The games that an arrival might be a copy of, by prefix. */
  readonly #kin = new Groups<ImportedGame>();

  private constructor(transaction: Writing, ids: string[]) {
    this.#transaction = transaction;
    this.#ids = new Set(ids);
    this.#unread = new Set(ids.map((id) => id.slice(0, id.indexOf('-') + 1)));
  }

  static async open(transaction: Writing) {
    return new ImportedMerge(transaction, await transaction.objectStore('imports').getAllKeys());
  }

  /** Reads what it takes to place games with these moves. */
  async prepare(lines: Line[]) {
    const store = this.#transaction.objectStore('imports');
    const read = async (prefix: string) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [ids, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      for (const [index, id] of ids.entries()) {
        const item = shelves.imports.interpret(id, records[index]);
        if (!('fault' in item) && item.imported) this.#kin.of(prefix).push(item.imported);
      }
    };
    const wanted = lines.map(prefixOf).filter((prefix) => this.#unread.delete(prefix));
    await Promise.all(wanted.map(read));
  }

  twinsOf(arrival: Arrival) {
    return this.#kin.of(prefixOf(arrival.game)).filter((known) => isSameGame(known, arrival));
  }

  /** The twin to which an arrival would add nothing. */
  holding(arrival: Arrival) {
    return this.twinsOf(arrival).find((twin) => !completed(twin, arrival));
  }

  place(arrival: Arrival): Placed {
    const known = this.holding(arrival);
    if (known) return { id: known.id, fate: 'duplicate' };
    const [twin] = this.twinsOf(arrival);
    if (!twin) return this.#add(arrival);
    // The old notes may complain of what has just been supplied, such as WTHOR's names.
    Object.assign(twin, completed(twin, arrival), { notes: arrival.notes });
    twin.ending = endingOf(twin.game, twin);
    this.unwritten.set(twin.id, twin);
    return { id: twin.id, fate: 'completed' };
  }

  #add(arrival: Arrival): Placed {
    const prefix = prefixOf(arrival.game);
    const asked = arrival.id;
    const id = asked?.startsWith(prefix) && !this.#ids.has(asked) ? asked : prefix + randomId();
    const record: ImportedGame = { ...arrival, version: IMPORTED_VERSION, id };
    this.#ids.add(id);
    this.#kin.of(prefix).push(record);
    this.unwritten.set(id, record);
    return { id, fate: 'added' };
  }
}
