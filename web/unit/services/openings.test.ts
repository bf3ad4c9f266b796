import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { balancedOpening } from '../../src/services/openings.ts';
import { tellError } from '../../src/text/words.ts';

const LIST = readFileSync('../data/openings.txt', 'utf8');

test('an opening is a line of the list, chosen by chance', async () => {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(LIST));
  vi.spyOn(Math, 'random').mockReturnValueOnce(0.123).mockReturnValueOnce(0.987);
  const drawn = [await balancedOpening(), await balancedOpening()].map((moves) => moves.join(''));
  expect(LIST.split(/\s+/)).toEqual(expect.arrayContaining(drawn));
  expect(drawn[0]).not.toBe(drawn[1]);
});

test.each([
  ['no connection', () => Promise.reject(new TypeError('failed'))],
  ['an error page', async () => new Response('<h1>Not found</h1>', { status: 404 })],
  ['an empty answer', async () => new Response('')],
])('%s is told as a failed download', async (_, answer) => {
  vi.spyOn(globalThis, 'fetch').mockImplementation(answer);
  expect(await balancedOpening().catch(tellError)).toBe(
    'The list of balanced openings could not be downloaded.',
  );
});
