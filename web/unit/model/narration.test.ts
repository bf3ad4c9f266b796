import { expect, test } from 'vitest';
import { tellLastMove, tellResult, tellSkip, tellTurn } from '../../src/model/narration.ts';
import { recordOf, replay } from '../../src/model/rules.ts';
import { seatsFor, TWO_PEOPLE } from '../../src/model/seats.ts';
import { BLACK_IS_SKIPPED, SOLVED_DRAW, WIPE_OUT } from '../../tests/games.ts';

const viewOf = (moves, resigned = null) => replay({ ...recordOf(moves.match(/../g)), resigned });
const EASY = { seats: seatsFor(2, 'black'), earlier: [] };

test('a move is told of whoever made it', () => {
  const seating = { seats: seatsFor(7, 'white'), earlier: [{ until: 2, seats: EASY.seats }] };
  const { turns } = viewOf('f5d6c3d3');
  expect([1, 2, 3, 4].map((count) => tellLastMove(turns.slice(0, count), seating))).toEqual([
    'You played f5, flipping 1 disc.',
    'Easy played d6, flipping 1 disc.',
    'Hard played c3, flipping 1 disc.',
    'You played d3, flipping 1 disc.',
  ]);
});

test('a skip is told to you, or of another', () => {
  const view = viewOf(BLACK_IS_SKIPPED);
  expect(tellSkip(view.turns, EASY)).toBe('You have no move and are skipped.');
  expect(tellSkip(view.turns, TWO_PEOPLE)).toBe('Black has no move and is skipped.');
  expect(tellTurn(view, EASY.seats)).toBe('Easy plays again');
  expect(tellTurn(view, TWO_PEOPLE.seats)).toBe('White to move again');
});

test.each([
  [viewOf(SOLVED_DRAW), 'A draw, 32–32', 'Game over. Black 32, White 32.'],
  [
    viewOf(WIPE_OUT),
    'You win, 13–0',
    'Neither side can move. Black 13, White 0. Tournament score 64–0.',
  ],
  [viewOf('f5d6', 'black'), 'Easy wins', 'You resigned. Black 3, White 3.'],
])('result %#', (view, headline, detail) => {
  expect(tellResult(view, EASY.seats)).toEqual({ headline, detail });
});
