import { expect, test } from 'vitest';
import { readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { basisText, discsLabel, standing, verdict } from '../../src/model/score-wording.ts';
import { BLACK_IS_SKIPPED, SOLVED_DRAW, WIPE_OUT } from '../../tests/games.ts';

const EXACT = { kind: 'exact' };
const DEPTH = { kind: 'depth', moves: 12 };

test('only small estimates have a decimal, and nothing is minus zero', () => {
  const labels = [2.44, -9.96, -0.04].map((discs) => discsLabel(discs));
  expect([...labels, discsLabel(-2, true)]).toEqual(['+2.4', '−10', '0.0', '−2']);
});

test.each([
  [4, EXACT, 'white', 'White wins by 4'],
  [-4, EXACT, 'white', 'Black wins by 4'],
  [0, EXACT, 'black', 'A draw'],
  [-2.6, DEPTH, 'black', 'White leads by about 3'],
  [0.4, DEPTH, 'black', 'About level'],
])('%d, %o, for %s is “%s”', (discs, basis, turn, words) => {
  expect(verdict({ discs, basis }, turn)).toBe(words);
});

test('each basis says how sure it is', () => {
  expect([EXACT, DEPTH, { kind: 'selective', percent: 95 }].map(basisText)).toEqual([
    'Exact, with perfect play',
    'Estimate, depth 12',
    'Estimate, to the end at 95%',
  ]);
});

test.each([
  ['White to move', 'f5'],
  ['Black has no move. White to move', BLACK_IS_SKIPPED],
  ['Game over: Black wins', WIPE_OUT],
  ['Game over: a draw', SOLVED_DRAW],
])('the standing is “%s”', (words, moves) => {
  const { now, turns } = replay(recordOf(readMoves(moves)));
  expect(standing(now, turns.at(-1))).toBe(words);
});
