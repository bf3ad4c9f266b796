import { discAt, type Square } from '../../model/squares.ts';
import { t } from '../../text/words.ts';

/** Why a square that is not a legal move cannot be played. */
export function whyNot(cells: string, square: Square): string {
  return t(discAt(cells, square) ? 'board-taken' : 'board-no-flips', { square });
}
