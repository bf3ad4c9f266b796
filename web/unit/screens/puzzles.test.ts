import { expect, test } from 'vitest';
import {
  addressOf,
  nextUnsolved,
  PUZZLES,
  progress,
  puzzleOfTheDay,
  readAddress,
  THEMES,
  withTheme,
} from '../../src/screens/learn/puzzles/puzzles.ts';
import { t } from '../../src/text/words.ts';

function read(address) {
  const [path, query] = address.split('?');
  return readAddress(path.split('/').slice(2), new URLSearchParams(query));
}

test('the puzzle of the day changes at local midnight and at no other time', () => {
  const on = (time) => puzzleOfTheDay(new Date(time));
  expect(on('2031-03-07T23:59')).toBe(on('2031-03-07T00:01'));
  expect(on('2031-03-08T00:01')).not.toBe(on('2031-03-07T23:59'));
  expect(t('puzzles-date', { time: +new Date('2031-03-07T12:00') })).toBe('Friday 7 March');
});

test('every theme in the data is known, and has its words', () => {
  expect(new Set(PUZZLES.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
  for (const theme of THEMES)
    expect(t(`puzzles-idea-${theme}`)).toMatch(new RegExp(`^${t(`puzzles-theme-${theme}`)}\\. `));
});

test('an address gives back its puzzle and its theme', () => {
  const puzzle = PUZZLES[11];
  expect(addressOf(puzzle, 'parity')).toBe('#/puzzles/12?theme=parity');
  expect(read(addressOf(puzzle, 'parity'))).toEqual({ puzzle, theme: 'parity', isDaily: false });
  expect(read('#/puzzles')).toEqual({ theme: null, isDaily: false });
  expect(read('#/puzzles/today')).toEqual({ puzzle: puzzleOfTheDay(), theme: null, isDaily: true });
});

test.each([
  ['/0', 'There is no puzzle “0”.'],
  ['/1.0', 'There is no puzzle “1.0”.'],
  ['/<b>?theme=parity', 'There is no puzzle “<b>”.'],
  ['?theme=constructor', 'There is no theme “constructor”, so puzzles of every theme are offered.'],
  ['/1?theme=xx', 'There is no theme “xx”, so puzzles of every theme are offered.'],
])('what %s names wrongly is told', (rest, words) => {
  expect(t(read(`#/puzzles${rest}`).problem)).toBe(words);
});

test('the next puzzle keeps to the theme, passes over solved ones and goes round', async () => {
  const themed = withTheme('sacrifice');
  await progress.record(themed[1].position, 'solved');
  expect(nextUnsolved(themed[0].number, 'sacrifice')).toBe(themed[2]);
  expect(nextUnsolved(themed.at(-1).number, 'sacrifice')).toBe(themed[0]);
});
