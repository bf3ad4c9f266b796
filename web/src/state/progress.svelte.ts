import {
  isNewerProgress,
  type Milestone,
  mergeStandings,
  readProgress,
  type Standings,
  SUBJECTS,
  type Subject,
  standingAfter,
  withStandings,
} from '../model/progress.ts';
import { readValue, updateValue } from '../services/storage/database.ts';
import { t } from '../text/words.ts';
import { notify } from './notices.svelte.ts';
import { orReport } from './storage-health.ts';

/** How far the player has got with each task of a subject. */
export class Progress {
  #tasks = $state.raw<Standings>({});
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  of(task: string) {
    return this.#tasks[task];
  }

  isSolved(task: string) {
    return this.of(task) === 'solved' || this.of(task) === 'unaided';
  }

  async load() {
    const subject = this.#subject;
    const stored = await orReport(readValue(subject));
    if (stored === undefined) return;
    try {
      this.#tasks = mergeStandings(readProgress(stored), this.#tasks);
    } catch {
      const id = isNewerProgress(stored) ? 'learn-progress-newer' : 'learn-progress-damaged';
      notify({ topic: subject, text: t(id, { subject }), problem: true });
    }
  }

  record(task: string, milestone: Milestone) {
    const tasks = mergeStandings(this.#tasks, { [task]: standingAfter(milestone, this.of(task)) });
    this.#tasks = tasks;
    return orReport(updateValue(this.#subject, (old) => withStandings(old, tasks)));
  }
}

export const progressIn = { puzzles: new Progress('puzzles'), lessons: new Progress('lessons') };

/** Shows what a restored backup has added. */
export const reloadProgress = () =>
  Promise.all(SUBJECTS.map((subject) => progressIn[subject].load()));
