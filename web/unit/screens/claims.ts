/**
 * Checks a claim such as `e8 *: blackMoves include a8`: after the moves, a set of squares is as
 * said. Among the moves, `*` is every legal move, `~e8` every one but e8, and `?` at least one.
 * `e8!` is played by the side whose turn it is not. A `margin` is Black's, with perfect play.
 */

import { describe, play, readMoves } from '../../src/model/rules.ts';
import { columnOf, discAt, rowOf, SQUARES } from '../../src/model/squares.ts';
import { engine } from '../engine.ts';

const CORNERS = ['a1', 'h1', 'a8', 'h8'];

const touch = (a, b) =>
  Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b))) === 1;
const withTurn = (position, side) => `${position.slice(0, 64)} ${side}`;
const corners = (squares) => squares.filter((square) => CORNERS.includes(square));

function isSafeForWhite(position, square) {
  if (CORNERS.some((corner) => touch(corner, square) && !discAt(position, corner))) return false;
  return corners(describe(play(withTurn(position, 'O'), square).after).black.moves).length === 0;
}

function factsOf(start, position, turn) {
  const { black, white } = describe(position);
  const holding = (color) => SQUARES.filter((square) => discAt(position, square) === color);
  return {
    black: () => holding('black'),
    white: () => holding('white'),
    empty: () => holding(null),
    flips: () => turn.flips,
    exposed: () => turn.flips.filter((disc) => holding(null).some((it) => touch(it, disc))),
    blackMoves: () => black.moves,
    whiteMoves: () => white.moves,
    newWhiteMoves: () => white.moves.filter((it) => !describe(start).white.moves.includes(it)),
    safeWhiteMoves: () => white.moves.filter((square) => isSafeForWhite(position, square)),
    blackCorners: () => corners(black.moves),
    whiteCorners: () => corners(white.moves),
    blackStable: () => black.stable,
    whiteStable: () => white.stable,
    margin: () =>
      engine.perfectPlay(turn.before, turn.square).margin * (turn.color === 'black' ? 1 : -1),
  };
}

const RELATIONS = {
  are: (found, said) => found.toSorted().join() === readMoves(said).toSorted().join(),
  include: (found, said) => readMoves(said).every((square) => found.includes(square)),
  exclude: (found, said) => !readMoves(said).some((square) => found.includes(square)),
  number: (found, said) => found.length === Number(said),
  exceed: (found, said) => found.length > Number(said),
  is: (found, said) => found === Number(said),
};

export function holds(start, claim) {
  const [statement, line] = claim.split(': ').reverse();
  const [fact, relation, said] = statement.split(' ');

  function after(position, [move, ...rest], turn) {
    if (!move) return RELATIONS[relation](factsOf(start, position, turn)[fact](), said);
    const other = position.endsWith('X') ? 'O' : 'X';
    const from = move.endsWith('!') ? withTurn(position, other) : position;
    const follow = (square) => {
      const next = play(from, square);
      return after(next.after, rest, next);
    };
    if (/^[a-h]/.test(move)) return follow(move.slice(0, 2));
    const choices = describe(from)
      .legal.map(({ square }) => square)
      .filter((square) => move !== `~${square}`);
    return move === '?' ? choices.some(follow) : choices.length > 0 && choices.every(follow);
  }

  return after(start, line?.split(' ') ?? []);
}
