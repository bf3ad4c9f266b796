import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { Engine, initSync } from '../../src/wasm/engine/outflank.js';

test('choosing a move calls out often, so that WebKit can end the worker', () => {
  initSync({ module: readFileSync('src/wasm/engine/outflank_bg.wasm') });
  const engine = new Engine();
  engine.learn(readFileSync('../data/model.bin'));
  const { position } = replay(recordOf(readMoves('f5f6d3g5h5h4f7h6c5'))).now;
  const parse = vi.spyOn(JSON, 'parse');
  engine.chooseMove(position, 10, 1);
  expect(parse.mock.calls.length).toBeGreaterThan(100);
});
