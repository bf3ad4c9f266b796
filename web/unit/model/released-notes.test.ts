import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { noteOfSentence } from '../../src/model/released-notes.ts';
import { loadAllWords, t } from '../../src/text/words.ts';
import { GameFile, initSync, Names } from '../../src/wasm/records/outflank.js';

beforeAll(async () => {
  initSync({ module: readFileSync('src/wasm/records/outflank_bg.wasm') });
  await loadAllWords();
});

const idsIn = ({ id, args = {} }) => [
  id,
  ...Object.values(args).flatMap((it) => (it.id ? idsIn(it) : [])),
];

const released = readFileSync('../crates/wasm/fixtures/english-1.txt', 'utf8').trim().split('\n');
/** Faults of a whole file, and of a position arranged by hand, were never stored with a game. */
const NEVER_STORED =
  /^(zz$|the input|no game|the file|there is more|this |the link does|found |d6 is|the disc|neither|\w+ has no)/;

test.each(released.filter((sentence) => !NEVER_STORED.test(sentence)))('%s', (sentence) => {
  for (const stored of [sentence, `only the legal part was kept (line 7: ${sentence})`]) {
    const note = noteOfSentence(stored);
    expect(idsIn(note)).not.toContain('formats-note-other');
    // The page groups a number's digits.
    expect(t(note).replace(/(?<=\d),(?=\d{3})/, '')).toBe(stored);
  }
});

function readOne(text) {
  const [{ problem, remarks }] = new GameFile(new TextEncoder().encode(text), new Names()).next(1);
  return problem ?? remarks[0];
}

test.each([
  ['f5d6d6', 'line 1: move 3, d6: the square is taken'],
  ['f5 pass', 'line 1: move 2: white passes but has a move'],
  ['(;GM[2];B[f5]', 'line 1: the record is cut off before its closing bracket'],
  ['(;GM[2]SZ[6];B[e4])', 'line 1: the 6x6 board is not supported'],
  ['(;GM[2];B[f5](;W[d6])(;W[f6]))', 'variations are left out: only the main line is kept'],
  [
    'https://example.org/#/game?moves=e6f4e3f6g5d6e7f5c5&resigned=black',
    "the record's result, black resigned, is not what its moves give; the moves count",
  ],
])('an old note on %s becomes what the reader says today', (text, sentence) => {
  expect(noteOfSentence(sentence)).toEqual(readOne(text));
});

test('any other text is kept', () => {
  const deep = 'line 1: '.repeat(10_000);
  for (const text of ['', 'A <b>note</b> { $x }', deep]) expect(t(noteOfSentence(text))).toBe(text);
});
