/** The engine's own table of levels. */

import { type LevelRow, levelTable } from './rules.ts';

let table: LevelRow[] | undefined;

/** Weakest first. Read once, since a list names a level for each of its games. */
function levels() {
  table ??= levelTable();
  return table;
}

/** The levels at which the coach during play is offered. The setting works at all of them. */
export const isLowLevel = (level: number) => level <= 4;

export const levelRow = (level: number) => levels().find(({ number }) => number === level);

export const namedLevels = () => levels().flatMap(({ name, number }) => (name ? [number] : []));
