/** Takes games out of the bin for a merge, so that none is both there and in the library. */

import { Groups } from '../../lib/groups.ts';
import { isExportOf, isSameGame, supersedes } from '../../model/duplicates.ts';
import { isPlayed, type PlayedEntry } from '../../model/entry.ts';
import type { Arrival } from '../../model/imported-game.ts';
import { identityOf } from '../../model/saved-game.ts';
import type { BinnedEntry } from './bin.ts';
import type { Writing } from './database.ts';

export class BinnedMerge {
  /** What is still in the bin, by key. */
  readonly #left: Map<string, BinnedEntry>;
  readonly #families = new Groups<BinnedEntry & PlayedEntry>();
  readonly #byMoves = new Groups<BinnedEntry>();

  private constructor(entries: BinnedEntry[]) {
    this.#left = new Map(entries.map((entry) => [entry.key, entry]));
    for (const entry of entries) {
      this.#byMoves.of(entry.game.moves).push(entry);
      if (isPlayed(entry)) this.#families.of(identityOf(entry.saved)).push(entry);
    }
  }

  /** `entries` may have been read earlier: a record in the bin can go, but never changes. */
  static async open(transaction: Writing, entries: BinnedEntry[]) {
    const keys = new Set(await transaction.objectStore('bin').getAllKeys());
    return new BinnedMerge(entries.filter(({ key }) => keys.has(key)));
  }

  at(key: string) {
    return this.#left.get(key);
  }

  /** The deleted game that a record is of. */
  twinOf(arrival: Arrival) {
    return this.#byMoves
      .of(arrival.game.moves)
      .filter(({ key }) => this.#left.has(key))
      .find((entry) => (isPlayed(entry) ? isExportOf(entry, arrival) : isSameGame(entry, arrival)));
  }

  /** Earlier and later states of a game. One that went another way is a game of its own. */
  statesOf(played: PlayedEntry) {
    return this.#families
      .of(identityOf(played.saved))
      .filter(({ key }) => this.#left.has(key))
      .filter((entry) => supersedes(entry, played) || supersedes(played, entry));
  }

  remove({ key }: BinnedEntry) {
    this.#left.delete(key);
  }
}
