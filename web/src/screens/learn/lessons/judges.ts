/** Each lesson's test of a move. They go by the rules alone, and the player is always Black. */

import { describe, play, type Square, type Turn } from '../../../model/rules.ts';
import { type Message, message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import type { Mark } from '../../../ui/board/types.ts';
import type { Ruling } from '../exercise/task.ts';

export type Judge = (turn: Turn) => Ruling;

const CORNERS: Square[] = ['a1', 'h1', 'a8', 'h8'];
const X_SQUARES: Square[] = ['b2', 'g2', 'b7', 'g7'];

const corners = (squares: Square[]) => squares.filter((square) => CORNERS.includes(square));
const whiteMoves = (turn: Turn) => describe(turn.after).white.moves;

const mark = (squares: Square[], shape: Mark['shape'], tone: Mark['tone'], description: string) =>
  squares.map((square): Mark => ({ square, shape, tone, description }));
const showMoves = (turn: Turn) => mark(whiteMoves(turn), 'dot', 'warn', t('lessons-mark-reply'));
const showStable = (squares: Square[]) =>
  mark(squares, 'diamond', 'good', t('lessons-mark-stable'));

function right(text: Message, marks: Mark[]): Ruling {
  return { outcome: 'solved', text: [text], marks, line: [] };
}

function wrong(text: Message, marks: Mark[] = [], line: Square[] = []): Ruling {
  return { outcome: 'wrong', text: [text], marks, line };
}

/** The corners that Black can take next, whatever White replies. */
function cornersWon(turn: Turn) {
  const after = whiteMoves(turn).map((reply) => describe(play(turn.after, reply).after));
  const each = after.map(({ black }) => corners(black.moves));
  return each.every((open) => open.length) ? [...new Set(each.flat())] : [];
}

export const takesCorner: Judge = ({ square, flips }) =>
  CORNERS.includes(square)
    ? right(message('lessons-corners-right', { square }), showStable([square]))
    : wrong(message('lessons-corners-wrong', { square, flips: flips.length }));

export const givesNoCorner: Judge = (turn) => {
  const { square } = turn;
  const [corner] = corners(whiteMoves(turn));
  if (!corner) return right(message('lessons-x-and-c-right', { square }), showMoves(turn));
  return wrong(
    message(X_SQUARES.includes(square) ? 'lessons-x-square' : 'lessons-c-square', {
      square,
      corner,
    }),
    mark([corner], 'frame', 'bad', t('lessons-mark-lost')),
    [corner],
  );
};

export const addsFourStable: Judge = ({ square, before, after }) => {
  const [had, has] = [describe(before).black.stable, describe(after).black.stable];
  const count = has.filter((disc) => !had.includes(disc)).length;
  return count >= 4
    ? right(message('lessons-stable-right', { square, count }), showStable(has))
    : wrong(message('lessons-stable-wrong', { square, count }), showStable(has));
};

export const isQuiet: Judge = (turn) => {
  const { square, flips, after } = turn;
  const { frontier } = describe(after).black;
  const exposed = flips.filter((disc) => frontier.includes(disc));
  const replies = whiteMoves(turn).length;
  return exposed.length
    ? wrong(message('lessons-quiet-wrong', { square, discs: exposed, replies }), showMoves(turn))
    : right(message('lessons-quiet-right', { square, discs: flips, replies }), showMoves(turn));
};

export const leavesOnlyBadMoves: Judge = (turn) => {
  const [{ square }, flips, squares] = [turn, turn.flips.length, whiteMoves(turn)];
  const marks = showMoves(turn);
  return cornersWon(turn).length
    ? right(message('lessons-fewer-right', { square, flips, squares }), marks)
    : wrong(message('lessons-fewer-wrong', { square, flips, replies: squares.length }), marks);
};

export const isWedge: Judge = (turn) => {
  const [{ square }, won] = [turn, cornersWon(turn)];
  if (!won.length) return wrong(message('lessons-wedge-wrong', { square }));
  const marks = mark(won, 'frame', 'good', t('lessons-mark-won'));
  return right(message('lessons-wedge-right', { square, corners: won }), marks);
};
