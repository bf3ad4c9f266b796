import { discAt, type Square } from '../../model/squares.ts';

/** Why a square that is not a legal move cannot be played. */
export function whyNot(cells: string, square: Square): string {
  return discAt(cells, square)
    ? `There is already a disc on ${square}.`
    : `A disc on ${square} would flip nothing. A move must outflank.`;
}
