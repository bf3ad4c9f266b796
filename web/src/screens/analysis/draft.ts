/** The editor's unfinished work. It lasts as long as the tab, unless it is analysed or cancelled. */

import * as v from 'valibot';
import { readItem, removeItem, writeItem } from '../../lib/web-storage.ts';
import type { Position } from '../../model/rules.ts';

const Draft = v.object({
  version: v.literal(1),
  position: v.pipe(v.string(), v.regex(/^[-XO]{64} [XO]$/)),
});

/** `from` is the position that the work began with. */
const keyOf = (from: Position) => `outflank.setup.${from}`;

export function draftOf(from: Position): Position | undefined {
  const draft = readItem('sessionStorage', keyOf(from));
  return v.is(Draft, draft) ? draft.position : undefined;
}

export const dropDraft = (from: Position) => removeItem('sessionStorage', keyOf(from));

export function keepDraft(from: Position, position: Position) {
  if (position === from) dropDraft(from);
  else writeItem('sessionStorage', keyOf(from), { version: 1, position });
}
