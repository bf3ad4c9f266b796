import { COLUMNS, columnOf, ROWS, rowOf, type Square, squareAt } from '../../model/squares.ts';

const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

const onBoard = (line: number) => Math.max(0, Math.min(7, line));

/** Where a navigation key leads as the player sees the board; undefined for other keys. */
export function step(from: Square, key: string, turned: boolean): Square | undefined {
  const [x, y] = STEPS[key] ?? [];
  if (x === undefined || y === undefined) return undefined;
  const sign = turned ? -1 : 1;
  return squareAt(onBoard(columnOf(from) + x * sign), onBoard(rowOf(from) + y * sign));
}

export const isArrow = ({ key }: KeyboardEvent) => /^Arrow/.test(key);

/** Whether a key press is free for the page, rather than meant for a field or a dialog. */
export function isPageKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const { target } = event;
  if (!(target instanceof Element)) return true;
  if (target.matches('[type=radio]') && isArrow(event)) return false;
  return !target.closest('input:not([type=checkbox], [type=radio]), textarea, select, dialog');
}

/** Takes one key of a typed coordinate: a column to remember, or the finished square. */
export function typeKey(
  column: string | null,
  key: string,
): { column: string | null; square?: Square } {
  // Some keyboards need Shift for digits.
  if (key === 'Shift') return { column };
  if (COLUMNS.includes(key.toLowerCase())) return { column: key.toLowerCase() };
  if (!column || !ROWS.includes(key)) return { column: null };
  return { column: null, square: squareAt(COLUMNS.indexOf(column), ROWS.indexOf(key)) };
}
