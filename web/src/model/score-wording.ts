import type { Basis, LiveScore } from '../wasm/engine/outflank.js';
import { colorName } from './names.ts';
import type { Color, PositionView, Turn } from './rules.ts';
import { opposite } from './squares.ts';

/** A cause as the engine gives it, as a sentence. A square at its start stays in lower case. */
export const sentence = (cause: string) =>
  `${cause.replace(/^[a-z](?!\d)|\b(black|white)\b/g, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;

/** Short enough for a square. Only estimates have a decimal, and only small ones. */
export function discsLabel(discs: number, exact = false): string {
  const size = Math.abs(discs);
  const digits = size.toFixed(!exact && size < 9.95 ? 1 : 0);
  if (Number(digits) === 0) return digits;
  return `${discs < 0 ? '−' : '+'}${digits}`;
}

export const scoreLabel = ({ discs, basis }: LiveScore) =>
  discsLabel(discs, basis.kind === 'exact');

export function basisText(basis: Basis): string {
  if (basis.kind === 'exact') return 'Exact, with perfect play';
  return basis.kind === 'depth'
    ? `Estimate, depth ${basis.moves}`
    : `Estimate, to the end at ${basis.percent}%`;
}

export function verdict({ discs, basis }: LiveScore, turn: Color): string {
  const leader = colorName(discs > 0 ? turn : opposite(turn));
  const margin = Math.round(Math.abs(discs));
  if (basis.kind === 'exact') return margin ? `${leader} wins by ${margin}` : 'A draw';
  return margin ? `${leader} leads by about ${margin}` : 'About level';
}

export function standing({ turn, black, white }: PositionView, last: Turn | undefined): string {
  if (turn) {
    const skip = last?.skips ? `${colorName(opposite(turn))} has no move. ` : '';
    return `${skip}${colorName(turn)} to move`;
  }
  if (black.discs === white.discs) return 'Game over: a draw';
  return `Game over: ${black.discs > white.discs ? 'Black' : 'White'} wins`;
}
