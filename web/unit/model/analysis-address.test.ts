import { expect, test } from 'vitest';
import {
  analysisAddress,
  askedMove,
  editorAddress,
  readAnalysisAddress,
} from '../../src/model/analysis-address.ts';
import { handicapStart, readMoves, recordOf } from '../../src/model/rules.ts';
import { t } from '../../src/text/words.ts';

const OWN = recordOf(['d3', 'c5']);

function read(address) {
  const [path, query] = address.split('?');
  return readAnalysisAddress(path.split('/').slice(2), new URLSearchParams(query), OWN);
}

test('an address gives back the game and the move that it was made from', () => {
  for (const start of [undefined, handicapStart(2, 'white')]) {
    const game = recordOf(readMoves('f5d6c3'), start);
    for (const at of [0, 1, 3]) expect(read(analysisAddress(game, at))).toEqual({ game, at });
    expect(read(editorAddress(game))).toEqual({ game, at: 3 });
  }
  expect(analysisAddress(recordOf(['f5', 'd6']), 1)).toBe('#/analysis?moves=f5d6&at=1');
  expect(read('#/analysis?moves=F5D6').game.moves).toEqual(['f5', 'd6']);
});

test('an address with no game stands for the player’s own', () => {
  expect(read('#/analysis')).toEqual({ game: OWN, at: 2 });
  expect(read('#/analysis/setup')).toEqual({ game: OWN, at: 2 });
});

test.each([
  ['start=xx', 'The start in its address, “xx”, is not a position. It needs 64 cells', undefined],
  ['start=&moves=f5', 'The start in its address, “”, is not a position.', undefined],
  [`start=${'X'.repeat(5000)}`, `“${'X'.repeat(70)}…”, is not a position.`, undefined],
  ['moves=f5a1', 'move 2, a1: the move flips no disc', 'f5'],
  ['moves=f5d6zz', 'move 3: "zz" is not a square from a1 to h8', 'f5d6'],
  ['moves=f5d', 'move 2: "d" is not a square from a1 to h8', 'f5'],
  ['moves=f5f5zz', 'move 2, f5: the square is taken', 'f5'],
  ['moves=😀<b>', 'move 1: "😀<" is not a square from a1 to h8', ''],
])('a bad address names its first fault, and keeps the legal part (%#)', (query, words, legal) => {
  const { fault, legalPart } = read(`#/analysis?${query}`);
  expect(t(fault)).toContain(words);
  expect(legalPart?.moves.join('')).toBe(legal);
});

test.each([
  ['?moves=f5d6&at=9', 'The address asks for move “9”, but the game has 2 moves.'],
  ['?moves=f5d6&at=-1', 'The address asks for move “-1”, but the game has 2 moves.'],
  ['?move=f5', '“move” in the address means nothing here'],
  ['/f5', '“f5” in the address means nothing here'],
])('%s opens, and says what could not be followed', (rest, words) => {
  const { at, remark } = read(`#/analysis${rest}`);
  expect(at).toBe(2);
  expect(t(remark)).toContain(words);
});

test('only a whole number asks for a move', () => {
  const asked = ['at=0', 'at=12', 'at=1.5', 'at=', ''].map((query) =>
    askedMove(new URLSearchParams(query)),
  );
  expect(asked).toEqual([0, 12, undefined, undefined, undefined]);
});
