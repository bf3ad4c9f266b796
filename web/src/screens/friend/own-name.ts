/** The name that the player last gave a friend. */

import * as v from 'valibot';
import { readItem, writeItem } from '../../lib/web-storage.ts';
import { cleanName } from '../../model/friend-game.ts';

const KEY = 'outflank.name';

const Stored = v.object({ version: v.literal(1), name: v.string() });

export function lastName(): string {
  const stored = readItem('localStorage', KEY);
  return v.is(Stored, stored) ? stored.name : '';
}

/** Gives the name as it is to be sent. */
export function keepName(typed: string): string | undefined {
  const name = cleanName(typed);
  writeItem('localStorage', KEY, { version: 1, name: name ?? '' });
  return name;
}
