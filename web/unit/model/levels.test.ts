import { expect, test } from 'vitest';
import { rivals } from '../../src/model/names.ts';
import { levelTable } from '../../src/model/rules.ts';
import { TOP_LEVEL } from '../../src/model/seats.ts';

test('a stored game may name exactly the levels that the engine has', () => {
  expect(levelTable().at(-1).number).toBe(TOP_LEVEL);
});

test('the named levels are the engine’s, in the catalogue’s words', () => {
  expect(rivals().slice(0, -1)).toEqual([
    { value: 2, label: 'Easy' },
    { value: 4, label: 'Medium' },
    { value: 7, label: 'Hard' },
  ]);
});
