/** How far the player has got with each puzzle and lesson, and how that is stored. */

import * as v from 'valibot';
import { ledgerFormat } from './ledger.ts';

export type Subject = 'puzzles' | 'lessons';

/** From least to most. A task never moves down the list. */
const STANDINGS = ['tried', 'solved', 'unaided'] as const;
export type Standing = (typeof STANDINGS)[number];

/** What can happen in one go at a task. */
export type Milestone = 'slipped' | 'solved' | 'solved-unaided';

const standings = (subject: Subject) =>
  ledgerFormat<Standing>(subject, v.picklist(STANDINGS), {
    field: 'tasks',
    rank: (standing) => STANDINGS.indexOf(standing),
  });

export const STANDINGS_IN = { puzzles: standings('puzzles'), lessons: standings('lessons') };

/** Only a task that was never slipped on can be solved unaided. */
export function standingAfter(milestone: Milestone, before?: Standing): Standing {
  if (milestone === 'slipped') return 'tried';
  const isClean = before === undefined || before === 'unaided';
  return milestone === 'solved-unaided' && isClean ? 'unaided' : 'solved';
}
