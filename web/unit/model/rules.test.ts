import { expect, test } from 'vitest';
import {
  discCount,
  handicapStart,
  pickOpening,
  readMoves,
  recordOf,
  replay,
  tournamentDiscs,
} from '../../src/model/rules.ts';

function thrownBy(call) {
  try {
    call();
  } catch (thrown) {
    return thrown;
  }
}

test('a refusal is a plain message that names the move', () => {
  expect(thrownBy(() => replay(recordOf(['f5', 'f5'])))).toStrictEqual({
    id: 'formats-illegal-move',
    args: { number: 2, square: 'f5', why: { id: 'formats-square-taken' } },
  });
  expect(thrownBy(() => readMoves('f5棋'))).toStrictEqual({
    id: 'formats-unreadable-move',
    args: { number: 2, text: '棋' },
  });
  expect(thrownBy(() => replay(recordOf([], 'xx')))).toStrictEqual({ id: 'formats-no-position' });
});

test.each([[['f5d6']], [['f', '5']], [['f5d6', '']], [['f5', null]]])(
  'the moves %j are not a list of squares',
  (moves) => {
    expect(thrownBy(() => replay(recordOf(moves)))).toEqual({ id: 'formats-bad-value' });
  },
);

test('moves are read in either case, and a list of openings wraps around', () => {
  expect(readMoves('f5D6')).toEqual(['f5', 'd6']);
  expect(pickOpening('f5d6\r\nc4c3\r\n', 3)).toEqual(['c4', 'c3']);
  expect(thrownBy(() => pickOpening('', 0))).toEqual({ id: 'formats-no-game' });
});

test('corners are given in the customary order, and counted', () => {
  const start = handicapStart(3, 'white');
  expect([0, 63, 7, 56].map((corner) => start[corner])).toEqual(['O', 'O', 'O', '-']);
  expect([discCount(start, 'black'), discCount(start, 'white')]).toEqual([2, 5]);
  expect([4, -64].map(tournamentDiscs)).toEqual([34, 0]);
});
