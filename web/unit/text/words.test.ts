import { expect, test } from 'vitest';
import { Fault, message } from '../../src/text/message.ts';
import { phrasesOf, t, tellError } from '../../src/text/words.ts';

test('a message within a message is worded first', () => {
  const fault = new Fault('game-stored-illegal', { cause: message('game-storage-full') });
  expect(tellError(fault)).toBe('it is damaged (this browser’s storage is full)');
});

test('a list is joined as the language does it', () => {
  expect(t('app-other-cause', { text: ['a1', 'b2', 'c3'] })).toBe('a1, b2 and c3');
});

test('a player’s text is never markup', () => {
  const text = '<corner>Ann</corner> { $x }';
  expect(phrasesOf(message('app-other-cause', { text }))).toEqual([{ text }]);
});

test('an error of the browser’s keeps its own words', () => {
  expect(tellError(new RangeError('too deep'))).toBe('too deep');
});
