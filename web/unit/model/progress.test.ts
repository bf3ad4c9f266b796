import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STANDINGS_IN } from '../../src/model/progress.ts';

const { read: readProgress, withEntries: withStandings } = STANDINGS_IN.puzzles;

test('the progress that the release wrote is read whole, and merging it in changes nothing', () => {
  const { records } = JSON.parse(readFileSync('tests/fixtures/release-backup.json', 'utf8'));
  const stored = records.filter(({ kind }) => kind === 'progress');
  expect(stored.map(({ id }) => id)).toEqual(['puzzles', 'lessons']);
  for (const { value } of stored) {
    expect(readProgress(value)).toEqual(value.tasks);
    expect(withStandings(value, value.tasks)).toEqual(value);
  }
});

test('each task keeps its better standing, and the record all else that it held', () => {
  const stored = { version: 1, tasks: { a: 'unaided', b: 'tried' }, damaged: 'old' };
  expect(withStandings(stored, { a: 'tried', b: 'solved', c: 'tried' })).toEqual({
    ...stored,
    tasks: { a: 'unaided', b: 'solved', c: 'tried' },
  });
});

test('a damaged record names its field', () => {
  expect(() => readProgress({ version: 1, tasks: { a: 'won' } })).toThrow(
    expect.objectContaining({
      reason: { id: 'game-stored-bad-field', args: { field: 'tasks.a' } },
    }),
  );
});
