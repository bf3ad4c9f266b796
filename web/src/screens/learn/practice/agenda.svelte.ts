import type { Item, Outcome } from '../../../model/practice-log.ts';
import { currentDay, digests, practiceLog } from '../../../state/learning.ts';
import { reviewer } from '../../../state/reviewer.svelte.ts';
import { cardsOf, History, planOf } from './schedule.ts';

/** The day's first exercise waits for the review of so many games at most. */
const AWAITED = 2;

/** Today's practice, as the logs stand in any tab. */
class Agenda {
  readonly day = $derived(currentDay());
  readonly history = $derived(new History(practiceLog.all));
  readonly cards = $derived(cardsOf(digests.entries, this.history));
  readonly plan = $derived(planOf(this.cards, this.history, this.day));
  readonly left = $derived(this.plan.mistakes.length + this.plan.puzzles);
  readonly length = $derived(this.plan.done.length + this.left);

  /** Whether a review that is under way may yet put a mistake first. */
  get isPreparing() {
    const latest = reviewer.games.filter(({ day }) => day < this.day).slice(0, AWAITED);
    return reviewer.isWorking && latest.some(({ id }) => !digests.entries[id]);
  }

  record({ source, key }: Item, outcome: Outcome) {
    // It follows the item's other events, even those from a device whose clock is ahead.
    const at = Math.max(Date.now(), (this.history.of({ source, key }).at(-1)?.at ?? 0) + 1);
    return practiceLog.add({ at, day: this.day, source, key, outcome });
  }
}

export const agenda = new Agenda();
