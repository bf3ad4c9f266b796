import { beforeEach, describe, expect, test } from 'vitest';
import { readMoves, recordOf, startPosition } from '../../src/model/rules.ts';
import { draftOf, dropDraft, keepDraft } from '../../src/screens/analysis/draft.ts';
import { keepTree, openTree } from '../../src/screens/analysis/notebook.ts';
import { Tree } from '../../src/screens/analysis/tree.svelte.ts';

const gameOf = (moves) => recordOf(readMoves(moves));
const shown = (tree) => tree.current.moves.join('');
const lines = (tree) => tree.root.ends().map(({ moves }) => moves.join(''));

function explore(tree, ...tried) {
  for (const moves of tried) tree.current = tree.root.along(readMoves(moves));
  return tree;
}

beforeEach(() => sessionStorage.clear());

describe('back to the game', () => {
  test.each([
    ['a variation', 'f5d6c3', ['f5f6e6'], 'f5'],
    ['a variation of a variation', 'f5d6c3', ['f5f6e6f4', 'f5f6e6d6'], 'f5'],
    ['moves after its end', 'f5d6', ['f5d6c3d3'], 'f5d6'],
    ['a variation of a line entered by hand', '', ['f5d6c3d3', 'f5d6c5f4'], 'f5d6'],
    ['another first move', '', ['f5d6', 'd3c5'], ''],
    ['the line entered by hand', '', ['f5d6c3'], ''],
  ])('from %s', (_, game, tried, expected) => {
    const tree = explore(new Tree(gameOf(game)), ...tried);
    const before = lines(tree);
    tree.toGame();
    expect([shown(tree), lines(tree)]).toEqual([expected, before]);
  });
});

test('only tried moves can be removed, and they can be put back', () => {
  const tree = explore(new Tree(gameOf('f5d6')), 'f5f6e6f4', 'f5f6e6d6', 'f5f6');
  const before = lines(tree);
  const putBack = tree.prune();
  tree.prune();
  expect([shown(tree), lines(tree)]).toEqual(['f5', ['f5d6']]);
  putBack();
  expect([shown(tree), lines(tree)]).toEqual(['f5f6', before]);
});

describe('the notebook', () => {
  const opened = { game: gameOf('f5d6c3'), at: 2 };

  test('the same visit goes on where it was; another opens where it asks, and loses nothing', () => {
    keepTree(explore(openTree(opened, 'first'), 'f5f6e6'), 'first');
    expect(shown(openTree(opened, 'first'))).toBe('f5f6e6');
    const again = openTree(opened, 'second');
    expect([shown(again), lines(again)]).toEqual(['f5d6', ['f5d6c3', 'f5f6e6']]);
  });

  test('the release’s notes open, and a damaged line costs no other', () => {
    const tried = [readMoves('f5a1'), readMoves('f5f6')];
    const notes = { version: 1, lines: tried, current: tried[1], openedAt: 2 };
    sessionStorage.setItem(`outflank.analysis.${startPosition()} f5d6c3`, JSON.stringify(notes));
    expect(lines(openTree(opened, 'visit'))).toEqual(['f5d6c3', 'f5f6']);
  });
});

test('a draft belongs to the position that it began with, and a damaged one is ignored', () => {
  const [from, other] = [startPosition(), `${'-'.repeat(64)} X`];
  const work = `XO${from.slice(2)}`;
  keepDraft(from, work);
  expect([draftOf(from), draftOf(other)]).toEqual([work, undefined]);
  dropDraft(from);
  expect(draftOf(from)).toBeUndefined();
  keepDraft(from, 'XO');
  expect(draftOf(from)).toBeUndefined();
});
