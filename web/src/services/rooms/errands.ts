/** What a tab had not got through to a room when it was reloaded. */

import * as v from 'valibot';
import { readItem, removeItem, writeItem } from '../../lib/web-storage.ts';
import { Errand } from './client.ts';

const KEY = 'outflank.errands.';

const Errands = v.object({ version: v.literal(1), errands: v.array(Errand) });

export function errandsFor(room: string): Errand[] {
  const stored = readItem('sessionStorage', KEY + room);
  return v.is(Errands, stored) ? stored.errands : [];
}

export function keepErrands(room: string, errands: readonly Errand[]) {
  if (errands.length > 0) writeItem('sessionStorage', KEY + room, { version: 1, errands });
  else removeItem('sessionStorage', KEY + room);
}
