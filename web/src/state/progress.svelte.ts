import {
  type Milestone,
  STANDINGS_IN,
  type Standing,
  type Subject,
  standingAfter,
} from '../model/progress.ts';
import { noteToday } from './learning.ts';
import { Ledger } from './ledger.svelte.ts';

/** How far the player has got with each task of a subject. */
export class Progress extends Ledger<Standing> {
  constructor(subject: Subject) {
    super(STANDINGS_IN[subject]);
  }

  of(task: string) {
    return this.entries[task];
  }

  isSolved(task: string) {
    return this.of(task) === 'solved' || this.of(task) === 'unaided';
  }

  /** `completes` names a larger task that is solved with this one, in the same write. */
  async record(task: string, milestone: Milestone, completes?: string) {
    const standings = { [task]: standingAfter(milestone, this.of(task)) };
    if (completes) standings[completes] = 'solved';
    await Promise.all([this.put(standings), noteToday()]);
  }
}

export const progressIn = { puzzles: new Progress('puzzles'), lessons: new Progress('lessons') };
