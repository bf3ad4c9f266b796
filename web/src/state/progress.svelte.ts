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

  async record(task: string, milestone: Milestone) {
    await Promise.all([this.put({ [task]: standingAfter(milestone, this.of(task)) }), noteToday()]);
  }
}

export const progressIn = { puzzles: new Progress('puzzles'), lessons: new Progress('lessons') };
