// Slow, plain reasoning on top of the rules, for checking what the guide and the lessons claim.
// `moves` is a transcript like `f5d6c3`.
import { loadRules, replay } from '../guide/rules.ts';
import { describe, play } from '../src/model/rules.ts';
import { columnOf, discAt, rowOf, SQUARES } from '../src/model/squares.ts';

loadRules();

export const legal = (moves) => replay(moves).now.legal.map((move) => move.square);

/** The final margin of `color` with best play, by trying every line. For small endings only. */
export function margin(position, color) {
  const view = describe(position);
  if (!view.turn) {
    const lead = view[color].discs - view[color === 'black' ? 'white' : 'black'].discs;
    return lead + Math.sign(lead) * (64 - view.black.discs - view.white.discs);
  }
  const margins = view.legal.map((move) => margin(play(position, move.square).after, color));
  return view.turn === color ? Math.max(...margins) : Math.min(...margins);
}

/** The legal moves with their margins, best first. */
export function rankedMoves(position) {
  const { legal, turn } = describe(position);
  return legal
    .map((move) => ({ ...move, margin: margin(play(position, move.square).after, turn) }))
    .sort((a, b) => b.margin - a.margin);
}

/** Black's final margin with best play. */
export const finalMargin = (moves) => margin(replay(moves).now.position, 'black');

/** The empty squares, in groups that touch. */
export function regions(moves) {
  const { position } = replay(moves).now;
  const touch = (a, b) =>
    Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;
  let groups = [];
  for (const square of SQUARES.filter((square) => !discAt(position, square))) {
    const joined = groups.filter((group) => group.some((member) => touch(member, square)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), square]];
  }
  return groups;
}
