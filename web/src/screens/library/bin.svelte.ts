/** What has been deleted since the page was loaded, for undo. */

import type { Entry } from '../../model/entry.ts';
import { recordOf } from '../../model/rules.ts';
import { createGame } from '../../model/saved-game.ts';
import { catalogueSettled } from '../../services/storage/catalogue.ts';
import { causeOf } from '../../services/storage/database.ts';
import { type Deleted, deleteGames, undeleteGames } from '../../services/storage/deletion.ts';
import { notify } from '../../state/notices.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';

class Bin {
  #deletions = $state.raw<Deleted[]>([]);
  #queue = Promise.resolve();
  busy = $state<'deleting' | 'undoing' | null>(null);

  /** How many games the next undo would bring back. */
  get lastCount(): number {
    const last = this.#deletions.at(-1);
    return last ? last.played.size + last.imported.length : 0;
  }

  delete(entries: Entry[]) {
    return this.#attempt('deleting', 'Nothing was deleted', async () => {
      // Left on the board, the game would be saved again at its next change.
      if (entries.some(({ id }) => id === session.kept.id)) {
        session.start(createGame(recordOf(), session.saved.seats, 'standard'));
        await session.settled();
      }
      const deleted = await deleteGames(entries);
      await catalogueSettled();
      this.#deletions = [...this.#deletions, deleted];
    });
  }

  undo() {
    return this.#attempt('undoing', 'The games could not be put back', async () => {
      const last = this.#deletions.at(-1);
      if (last) await undeleteGames(last);
      await catalogueSettled();
      this.#deletions = this.#deletions.filter((deleted) => deleted !== last);
    });
  }

  empty() {
    this.#deletions = [];
  }

  #attempt(doing: Bin['busy'], failure: string, work: () => Promise<void>) {
    this.#queue = this.#queue.then(async () => {
      this.busy = doing;
      await work().catch((error: unknown) => {
        const text = `${failure}: ${t(causeOf(error))}.`;
        notify({ topic: 'bin', text, problem: true });
      });
      this.busy = null;
    });
    return this.#queue;
  }
}

export const bin = new Bin();
