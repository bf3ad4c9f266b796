/** A deleted game, as the bin stores it. */

import * as v from 'valibot';
import { storedFormat, Time } from './stored-format.ts';

export const BIN_VERSION = 1;
export const BIN_DAYS = 30;

const DAY_MS = 86_400_000;

const BinnedGame = v.object({
  version: v.literal(BIN_VERSION),
  id: v.string(),
  deletedAt: Time,
  /** Where it came from. */
  store: v.picklist(['games', 'imports']),
  /** These two are as they were stored, each with a version of its own. */
  game: v.unknown(),
  review: v.optional(v.unknown()),
});
export type BinnedGame = v.InferOutput<typeof BinnedGame>;

/** Throws a `Fault`. */
export const readBinnedGame = storedFormat(BinnedGame).read;

/** Keys sort by time, so the expired games are one range, and no deletion overwrites another. */
export const binKey = (deletedAt: number, id = '') =>
  `${String(deletedAt).padStart(16, '0')} ${id}`;

/** Every key below this has expired. */
export const expiryKey = (now: number) => binKey(Math.max(0, now - BIN_DAYS * DAY_MS + 1));

/** A day that has begun counts. */
export const daysLeft = (deletedAt: number, now: number) =>
  Math.max(1, Math.ceil(BIN_DAYS - (now - deletedAt) / DAY_MS));
