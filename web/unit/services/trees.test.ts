import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GameFile, initSync, Names, writeGame } from '../../src/wasm/records/outflank.js';

initSync({ module: readFileSync('src/wasm/records/outflank_bg.wasm') });

const file = (text) => new GameFile(new TextEncoder().encode(text), new Names());
const SGF = '(;GM[2];B[f5](;W[d6]TE[1])(;W[f6]C[wide]CR[c4]LB[c4:A]))';

test('variations and marks cross as a list, on request, and are written back', () => {
  expect(file(SGF).next(1)[0].full.tree).toBeUndefined();
  const [{ full, remarks }] = file(SGF).withVariations().next(1);
  expect(remarks).toEqual([]);
  expect(full.tree.map(({ path }) => path)).toEqual(['', 'f5', 'f5d6', 'f5f6']);
  expect(writeGame(full, 'pgn')).toContain(
    '1. f5 d6! (1... f6 {[%csl Gc4]} {[%lbl c4 A]} {wide}) *',
  );
});
