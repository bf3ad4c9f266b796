import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ledgerFormat } from '../../src/model/ledger.ts';
import { LEDGERS } from '../../src/model/ledgers.ts';

const format = ledgerFormat('test', v.object({ rank: v.number(), word: v.string() }), {
  rank: ({ rank }) => rank,
});

test('merging gives one result in any order, and any number of times', () => {
  const entries = [
    undefined,
    { rank: 0, word: 'z' },
    { rank: 1, word: 'a' },
    { rank: 1, word: 'b' },
  ];
  const tables = entries.flatMap((x) =>
    entries.map((y) => ({ ...(x && { x }), ...(y && { constructor: y }) })),
  );
  const { merge } = format;
  const text = (table) => JSON.stringify(Object.entries(table).sort());
  for (const a of tables) {
    for (const b of tables) {
      expect(text(merge(a, b))).toBe(text(merge(b, a)));
      expect(text(merge(merge(a, b), structuredClone(b)))).toBe(text(merge(a, b)));
      for (const c of tables) expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
    }
  }
});

test('a damaged entry costs no other, and is kept aside', () => {
  const sound = { rank: 1, word: 'a' };
  const stored = { version: 1, entries: { sound, broken: { rank: 'x' } } };
  expect(() => format.read(stored)).toThrow();
  expect(format.withEntries(stored, { added: sound })).toEqual({
    version: 1,
    entries: { sound, added: sound },
    damaged: stored,
  });
});

test('a newer ledger is neither read nor changed', () => {
  const stored = { version: 2, entries: { a: { rank: 1, word: 'a' } } };
  expect(format.salvage(stored)).toEqual({});
  expect(format.withEntries(stored, { b: { rank: 1, word: 'b' } })).toBe(stored);
});

test('the fixture of each ledger is read whole', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/ledgers-v1.json', 'utf8'));
  expect(Object.keys(stored)).not.toEqual([]);
  for (const [key, value] of Object.entries(stored))
    expect(LEDGERS.find((ledger) => ledger.key === key).read(value)).toEqual(value.entries);
});
