import * as v from 'valibot';
import { isNewerThan, storedFormat } from '../model/stored-format.ts';
import type { Milestone } from '../screens/learn/practice/attempt.svelte.ts';
import { readValue, updateValue } from '../services/storage/database.ts';
import { notify } from './notices.svelte.ts';
import { orReport } from './storage-health.ts';

/** From least to most. A task never moves down the list. */
const STANDINGS = ['tried', 'solved', 'unaided'] as const;
export type Standing = (typeof STANDINGS)[number];

const Saved = v.looseObject({
  version: v.literal(1),
  tasks: v.record(v.string(), v.picklist(STANDINGS)),
});

export const SUBJECTS = ['puzzles', 'lessons'] as const;
export type Subject = (typeof SUBJECTS)[number];

export type Standings = Partial<Record<string, Standing>>;

function merge(older: Standings, newer: Standings): Standings {
  const merged = { ...older };
  const rank = (standing?: Standing) => (standing ? STANDINGS.indexOf(standing) : -1);
  for (const [task, standing] of Object.entries(newer)) {
    if (rank(standing) > rank(merged[task])) merged[task] = standing;
  }
  return merged;
}

/** Progress from a backup. Throws an error that names the fault. */
export const readProgress = (stored: unknown): Standings => storedFormat(Saved).read(stored).tasks;

/** A stored value with these standings merged in. Nothing that it held is lost. */
export function withStandings(stored: unknown, tasks: Standings): unknown {
  if (v.is(Saved, stored)) return { ...stored, tasks: merge(stored.tasks, tasks) };
  if (isNewerThan(1, stored)) return stored;
  return { version: 1, tasks, ...(stored === undefined ? {} : { damaged: stored }) };
}

const inUse: Progress[] = [];

/** Shows what a restored backup has added. */
export const reloadProgress = () => Promise.all(inUse.map((progress) => progress.load()));

/** How far the player has got with each of a set of tasks. */
export class Progress {
  #tasks = $state.raw<Standings>({});
  readonly #key: Subject;

  constructor(key: Subject) {
    this.#key = key;
    inUse.push(this);
  }

  of(task: string) {
    return this.#tasks[task];
  }

  isSolved(task: string) {
    return this.of(task) === 'solved' || this.of(task) === 'unaided';
  }

  async load() {
    const saved = await orReport(readValue(this.#key));
    if (v.is(Saved, saved)) {
      this.#tasks = merge(saved.tasks, this.#tasks);
    } else if (saved !== undefined) {
      const text = isNewerThan(1, saved)
        ? `Your progress in the ${this.#key} was saved by a newer version. It is left as it is, and what you solve now will not be saved.`
        : `Your progress in the ${this.#key} is damaged and could not be read. It has been kept aside.`;
      notify({ topic: this.#key, text, problem: true });
    }
  }

  record(task: string, milestone: Milestone) {
    const isClean = milestone === 'solved-unaided' && this.of(task) !== 'tried';
    const solved = isClean ? 'unaided' : 'solved';
    this.#tasks = merge(this.#tasks, { [task]: milestone === 'slipped' ? 'tried' : solved });
    const tasks = this.#tasks;
    return orReport(updateValue(this.#key, (old) => withStandings(old, tasks)));
  }
}
