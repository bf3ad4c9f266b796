/** What the player has done in the practice. Schedules are worked out from it, and never stored. */

import * as v from 'valibot';
import { Day } from './days.ts';
import { ledgerFormat } from './ledger.ts';
import { Time } from './stored-format.ts';

const PracticeEvent = v.object({
  at: Time,
  day: Day,
  source: v.picklist(['mistake', 'puzzle']),
  /** A mistake's key, or a puzzle's number. */
  key: v.string(),
  outcome: v.picklist(['found', 'missed', 'skipped', 'dismissed', 'restored']),
});
export type PracticeEvent = v.InferOutput<typeof PracticeEvent>;
export type Outcome = PracticeEvent['outcome'];
export type Item = Pick<PracticeEvent, 'source' | 'key'>;

export const PRACTICE_LOG = ledgerFormat('practice', PracticeEvent);

export const isAnswer = ({ outcome }: PracticeEvent) => outcome === 'found' || outcome === 'missed';
