import { expect, test } from 'vitest';
import { playedEntry } from '../../src/model/entry.ts';
import { cleanName, dutyOf } from '../../src/model/friend-game.ts';
import {
  arrivalOf,
  canUndo,
  invited,
  joined,
  linkOf,
  markedSent,
  moved,
  resigned,
} from '../../src/model/link-game.ts';
import { readMoves, replay } from '../../src/model/rules.ts';
import { readSavedGame } from '../../src/model/saved-game.ts';
import { readTurnLink, writeTurnLink } from '../../src/model/turn-link.ts';
import { BLACK_IS_SKIPPED, GREEDY, WIPE_OUT } from '../../tests/games.ts';

const textOf = (saved) => String(writeTurnLink(linkOf(saved)));
const read = (text) => readTurnLink(new URLSearchParams(text));
const linkFrom = (saved) => read(textOf(saved));
const duties = (...games) => games.map((game) => dutyOf(playedEntry(game)));

function faultOf(text) {
  try {
    return read(text);
  } catch (error) {
    return error.reason.id;
  }
}

/** Both friends' copies after these moves, with a link sent whenever the turn passes. */
function exchange(transcript) {
  const black = invited('black', { black: 'Ann' });
  const copies = { black, white: joined(linkFrom(black), 'white', 'Bo') };
  for (const square of readMoves(transcript)) {
    const mover = Object.keys(copies).find((color) => duties(copies[color])[0] === 'move');
    const other = mover === 'black' ? 'white' : 'black';
    copies[mover] = moved(copies[mover], square);
    if (duties(copies[mover])[0] !== 'send') continue;
    copies[other] = arrivalOf(copies[other], linkFrom(copies[mover])).saved;
    copies[mover] = markedSent(copies[mover]);
  }
  return copies;
}

test.each([GREEDY, WIPE_OUT])('a whole game reaches both friends: %s', (transcript) => {
  const { black, white } = exchange(transcript);
  for (const copy of [black, white]) {
    expect(readSavedGame(copy).game.moves.join('')).toBe(transcript);
    expect(playedEntry(copy).details).toMatchObject({ black: 'Ann', white: 'Bo' });
  }
  expect(duties(black, white)).toEqual([undefined, undefined]);
});

test('a friend who moves twice after a skip sends one link', () => {
  const { black, white } = exchange(BLACK_IS_SKIPPED);
  expect(duties(white)).toEqual(['move']);
  const twice = moved(white, replay(white.game).now.legal[0].square);
  expect(black.game.moves).toHaveLength(7);
  expect(arrivalOf(black, linkFrom(twice)).saved.game).toEqual(twice.game);
});

test('a link cut at any letter, or with any letter changed, is refused', () => {
  const text = textOf(resigned(exchange('f5d6c3').white));
  for (let at = 0; at < text.length; at++) {
    expect(faultOf(text.slice(0, at))).toBe('friend-link-cut');
    expect(faultOf(`${text.slice(0, at)}_${text.slice(at + 1)}`)).toMatch(/^friend-link-/);
  }
  expect(faultOf(text.replace('v=1', 'v=2'))).toBe('friend-link-newer');
});

test('a link survives another spelling, a full stop and a tracking field', () => {
  const saved = invited('white', { white: 'Zoë & <b>山田</b>?' }, readMoves('f5d6c3d3'));
  const text = `${textOf(saved).replaceAll('+', '%20')}.&utm_source=chat`;
  expect(read(text)).toEqual(linkOf(saved));
});

test('the first version’s link keeps its meaning', () => {
  expect(
    read(
      'v=1&game=0mz0abcdefixture1&from=white&moves=f5d6c3&given=2&resigned=white&black=Ann&white=Bo&check=1pz8oyz',
    ),
  ).toMatchObject({
    key: '0mz0abcdefixture1',
    from: 'white',
    game: { moves: ['f5', 'd6', 'c3'], given: 2, resigned: 'white' },
    names: { black: 'Ann', white: 'Bo' },
  });
});

test.each([{ moves: ['a1'] }, { given: 9 }])('a well-formed link must be legal: %o', (change) => {
  const link = linkOf(invited('black', {}));
  const forged = writeTurnLink({ ...link, game: { ...link.game, ...change } });
  expect(faultOf(String(forged))).toBe('friend-link-illegal');
});

test.each([
  ['f5', {}, { kind: 'old' }],
  ['f5d6c3', {}, { kind: 'same' }],
  ['f5d6c3', { from: 'black' }, { kind: 'own' }],
  ['f5f6', {}, { kind: 'differs', number: 2 }],
  ['f5d6c5f4', {}, { kind: 'differs', number: 3 }],
  ['f5d6c3d3c4f4', {}, { kind: 'plays-yours', number: 5 }],
  ['f5d6c3d3c4', { from: 'black' }, { kind: 'plays-yours', number: 5 }],
  ['f5d6c3d3', { resigned: 'black' }, { kind: 'resigns-you' }],
  ['f5d6c3d3', {}, { kind: 'news' }],
  [
    'f5d6',
    { resigned: 'white' },
    { saved: { game: { moves: ['f5', 'd6', 'c3'], resigned: 'white' } } },
  ],
])('after f5d6c3, Black takes the link %s %o for %o', (moves, changes, expected) => {
  const { black, white } = exchange('f5d6c3');
  const { from = 'white', resigned = null } = changes;
  const game = { ...white.game, moves: readMoves(moves), resigned };
  expect(arrivalOf(black, { ...linkOf(white), from, game })).toMatchObject(expected);
});

test('no link changes a finished game', () => {
  const { black, white } = exchange('f5d6c3');
  const kinds = [white, moved(white, 'd3'), resigned(white)].map(
    (theirs) => arrivalOf(resigned(black), linkFrom(theirs)).kind,
  );
  expect(kinds).toEqual(['old', 'over', 'over']);
});

test('only one’s own unsent move can be undone', () => {
  const { black, white } = exchange('f5');
  expect([black, white, moved(white, 'd6')].map(canUndo)).toEqual([false, false, true]);
});

test('a name loses what would hide or reorder the words around it', () => {
  expect([' \u202eAnn\n\u0000Lee ', ' ', '🙂'.repeat(50)].map(cleanName)).toEqual([
    'Ann Lee',
    undefined,
    '🙂'.repeat(40),
  ]);
});
