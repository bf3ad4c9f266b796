import { countOf } from '../../../model/narration.ts';
import { describe, play, recordOf, replay, type Square, type Turn } from '../../../model/rules.ts';
import type { Mark } from '../../../ui/board/types.ts';
import type { Ruling } from '../practice/task.ts';

/** In every lesson the player is Black. */
export interface Lesson {
  /** Also the address of its section in the guide's strategy page. */
  id: string;
  title: string;
  summary: string;
  idea: string;
  /** The game that leads to the position. */
  moves: string;
  prompt: string;
  /** Without one, the lesson is an endgame to win against the solver. */
  judge?(turn: Turn): Ruling;
}

const CORNERS: Square[] = ['a1', 'h1', 'a8', 'h8'];
const corners = (squares: Square[]) => squares.filter((square) => CORNERS.includes(square));
const list = (squares: Square[]) => new Intl.ListFormat('en-GB').format(squares);
const count = (squares: Square[], noun: string) => countOf(squares.length, noun);

const mark = (squares: Square[], shape: Mark['shape'], tone: Mark['tone'], description: string) =>
  squares.map((square): Mark => ({ square, shape, tone, description }));
const whiteMoves = (turn: Turn) => describe(turn.after).white.moves;
const showMoves = (turn: Turn) => mark(whiteMoves(turn), 'dot', 'warn', 'a move for White');
const showStable = (squares: Square[]) => mark(squares, 'diamond', 'good', 'stable');

const right = (text: string, marks: Mark[]): Ruling => ({
  outcome: 'solved',
  text,
  marks,
  line: [],
});
const wrong = (text: string, marks: Mark[] = [], line: Square[] = []): Ruling => ({
  outcome: 'wrong',
  text,
  marks,
  line,
});

/** The corners that Black can take next, whatever White replies. */
function cornersWon(turn: Turn) {
  const after = whiteMoves(turn).map((reply) => describe(play(turn.after, reply).after));
  const each = after.map(({ black }) => corners(black.moves));
  return each.every((open) => open.length) ? [...new Set(each.flat())] : [];
}

export function startOf({ moves }: Lesson) {
  return replay(recordOf(moves.match(/../g) as Square[])).now.position;
}

export const LESSONS: Lesson[] = [
  {
    id: 'corners',
    title: 'Corners',
    summary: 'Find the disc that can never be flipped.',
    idea: 'A disc is flipped by trapping it from two sides, and a corner has no far side. Check the long diagonals before every move: that is where corners are missed.',
    moves: 'f5d6c5f4e3d3e6f2c4e7f6c6f7b6f3g4b5d7h4g2f1g3g5h3',
    prompt: 'Play a disc that White can never flip.',
    judge: ({ square, flips }) =>
      CORNERS.includes(square)
        ? right(
            `${square} is a corner, so it is yours for the rest of the game.`,
            showStable([square]),
          )
        : wrong(
            `${square} flips ${count(flips, 'disc')}, but none is safe for good. Can you reach a corner?`,
          ),
  },
  {
    id: 'x-and-c-squares',
    title: 'X- and C-squares',
    summary: 'Keep away from an empty corner.',
    idea: 'White can reach a corner only by flipping a disc of yours beside it. The X-squares touch a corner diagonally, and the C-squares touch it along the edge.',
    moves: 'f5d6c7d7c6b5c4c8d8e8a6e6f7a4b6c5a5f3f4a7',
    prompt: 'Three of your four moves give White a corner. Find the safe one.',
    judge(turn) {
      const lost = corners(whiteMoves(turn)).slice(0, 1);
      if (!lost.length) {
        return right(
          `${turn.square} touches no corner, and White cannot take one.`,
          showMoves(turn),
        );
      }
      const kind = /[bg][27]/.test(turn.square) ? 'an X-square' : 'a C-square';
      const text = `${turn.square} is ${kind}. White flips it to take the corner ${lost}.`;
      return wrong(text, mark(lost, 'frame', 'bad', 'White takes it'), lost);
    },
  },
  {
    id: 'stable-discs',
    title: 'Stable discs',
    summary: 'Turn a corner into a whole edge.',
    idea: 'Discs that can never be flipped are called stable. They grow outwards from a corner, first along the edges, and they all count for you at the end.',
    moves: 'f5d6c6f4d7d8c5b6g3g5c7e3b5a5a6c8a4e6c4c3h5f6f3h3g4h4h2a7a8b4b7b8',
    prompt: 'You hold the corner a8. Build on it: make at least four more discs stable.',
    judge({ square, before, after }) {
      const [had, has] = [describe(before).black.stable, describe(after).black.stable];
      const gained = has.filter((disc) => !had.includes(disc));
      const added = gained.length ? count(gained, 'stable disc') : 'no stable disc';
      return gained.length >= 4
        ? right(`${square} adds ${added}, all joined to your corner.`, showStable(has))
        : wrong(
            `${square} adds ${added}. Look along the edges that start from a8.`,
            showStable(has),
          );
    },
  },
  {
    id: 'mobility',
    title: 'Quiet moves',
    summary: 'Give your opponent as little as you can.',
    idea: 'Every disc of yours that touches an empty square is a target. A quiet move flips only inside discs, so it opens next to nothing for your opponent.',
    moves: 'f5f4e3d6f3g4e6f6h4f2e2e1f1g3d1g5h3d2',
    prompt: 'Find the quiet move: one that flips no disc next to an empty square.',
    judge(turn) {
      const { frontier } = describe(turn.after).black;
      const exposed = turn.flips.filter((disc) => frontier.includes(disc));
      const replies = count(whiteMoves(turn), 'move');
      return exposed.length
        ? wrong(
            `${turn.square} flips ${list(exposed)} on the outside, and leaves White ${replies}.`,
            showMoves(turn),
          )
        : right(
            `${turn.square} flips only ${list(turn.flips)}, on the inside. White has just ${replies}.`,
            showMoves(turn),
          );
    },
  },
  {
    id: 'fewer-discs',
    title: 'Fewer discs',
    summary: 'Behind on the count, ahead in the game.',
    idea: 'White moves by flipping your discs, so the fewer you offer, the fewer moves White has. Nobody may pass by choice: with only bad moves left, White must play one.',
    moves: 'f5f6e6f4g6c5g4f7d6e7c3e3g5h5d7c7c8d8h4h3h6h7',
    prompt: 'You trail 4–22. Don’t catch up: leave White nothing but moves that give you a corner.',
    judge(turn) {
      const [won, replies] = [cornersWon(turn), whiteMoves(turn)];
      const flipped = `${turn.square} flips ${count(turn.flips, 'disc')}`;
      return won.length
        ? right(
            `${flipped} and leaves White only ${list(replies)}. Either way, a corner is yours.`,
            showMoves(turn),
          )
        : wrong(
            `${flipped} and leaves White ${count(replies, 'move')}, not all of them bad.`,
            showMoves(turn),
          );
    },
  },
  {
    id: 'wedges',
    title: 'Wedges',
    summary: 'Slip into a gap on the edge.',
    idea: 'An edge disc can be flipped only along its edge. Put yours between two of White’s, and there is no room to outflank it, while it aims at the corners.',
    moves: 'f5f4e3d6f3g5g6g3e6f6g4h6c7c6c3h4h3h2e7f7',
    prompt: 'White has left a gap on an edge. Use it to make sure of a corner.',
    judge(turn) {
      const won = cornersWon(turn);
      return won.length
        ? right(
            `${turn.square} is a wedge. Whatever White does, you can take ${list(won)} next.`,
            mark(won, 'frame', 'good', 'yours next'),
          )
        : wrong(
            `${turn.square} does not force a corner. Look for an empty square between two white discs on an edge.`,
          );
    },
  },
  {
    id: 'counting',
    title: 'Counting',
    summary: 'The biggest flip is not always the best.',
    idea: 'At the end, count instead of guessing. For each move, add the discs that you flip, then take away those that the reply flips back.',
    moves:
      'f5f6e6d6c3d3c4e3f4g6c7d7g5c5h7h5g4f7f3b4a5a4a3h3h4g3f2b8c6e2g2d2b3b6b5h1h2a6a7g1d8c2f1e1e8b7a8c8e7h6g8h8g7f8c1a2a1d1',
    prompt: 'Two squares are left, and only one wins. Count White’s reply too.',
  },
  {
    id: 'parity',
    title: 'Parity',
    summary: 'Have the last move in every region.',
    idea: 'The last move in a region tends to keep what it flips. Play where the number of empty squares is odd, and let White open the even regions.',
    moves:
      'f5f6e6d6c3g5g6f3c5b5f4e3d3b3a5g4c4b4e2e1h5a6a7h6a2h4a4a3h3a8g3a1c6c7f2f1h7h2h1d2d1g2g1c1c2f7f8e8d8d7e7b8c8b1g8',
    prompt: 'The empty squares form three regions. Start in the right one, and win.',
  },
];
