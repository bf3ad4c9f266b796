import openingsUrl from '../../../data/openings.txt?url';
import { startPosition } from '../model/rules.ts';
import { type Color, SQUARES, type Square } from '../model/squares.ts';

/** In the order that handicaps are given by custom. */
const CORNERS: Square[] = ['a1', 'h8', 'h1', 'a8'];

export function handicapStart(corners: number, to: Color) {
  const cells = [...startPosition()];
  for (const corner of CORNERS.slice(0, corners))
    cells[SQUARES.indexOf(corner)] = to === 'black' ? 'X' : 'O';
  return cells.join('');
}

/** Eight moves that leave the game level, drawn at random. */
export async function balancedOpening(): Promise<Square[]> {
  const response = await fetch(openingsUrl).catch(() => undefined);
  const lines = response?.ok ? (await response.text()).match(/^([a-h][1-8])+/gm) : null;
  const line = lines?.[Math.floor(Math.random() * lines.length)];
  if (!line) throw new Error('The list of balanced openings could not be downloaded.');
  return line.match(/../g) as Square[];
}
