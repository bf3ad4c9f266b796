/** How far the player has got with each puzzle and lesson, and how that is stored. */

import * as v from 'valibot';
import { storedFormat } from './stored-format.ts';

/** Each is the key of one stored value. */
export const SUBJECTS = ['puzzles', 'lessons'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** From least to most. A task never moves down the list. */
const STANDINGS = ['tried', 'solved', 'unaided'] as const;
export type Standing = (typeof STANDINGS)[number];
export type Standings = Partial<Record<string, Standing>>;

/** What can happen in one go at a task. */
export type Milestone = 'slipped' | 'solved' | 'solved-unaided';

const format = storedFormat(
  v.looseObject({ version: v.literal(1), tasks: v.record(v.string(), v.picklist(STANDINGS)) }),
);

export const isNewerProgress = format.isNewer;

/** Throws a `Fault` that says why the value cannot be read. */
export const readProgress = (stored: unknown): Standings => format.read(stored).tasks;

/** The better standing of each task. */
export function mergeStandings(some: Standings, others: Standings): Standings {
  const merged = { ...some };
  const rank = (standing?: Standing) => (standing ? STANDINGS.indexOf(standing) : -1);
  for (const [task, standing] of Object.entries(others)) {
    if (rank(standing) > rank(merged[task])) merged[task] = standing;
  }
  return merged;
}

/** Only a task that was never slipped on can be solved unaided. */
export function standingAfter(milestone: Milestone, before?: Standing): Standing {
  if (milestone === 'slipped') return 'tried';
  const isClean = before === undefined || before === 'unaided';
  return milestone === 'solved-unaided' && isClean ? 'unaided' : 'solved';
}

/** A stored value with these standings merged in. Nothing that it held is lost. */
export function withStandings(stored: unknown, tasks: Standings): unknown {
  if (stored === undefined) return { version: 1, tasks };
  try {
    const saved = format.read(stored);
    return { ...saved, tasks: mergeStandings(saved.tasks, tasks) };
  } catch {
    return format.isNewer(stored) ? stored : { version: 1, tasks, damaged: stored };
  }
}
