/** The coach's wording and summing up are the real ones. Its searches answer when a test says so. */

import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import * as coach from '../src/wasm/engine/outflank.js';

coach.initSync({ module: readFileSync('src/wasm/engine/outflank_bg.wasm') });

export { coach };

/** The facts of a best move, or with `more`, of any other. */
export const factsOf = (square, more = {}) => ({
  grade: 'best',
  score: 0,
  bestScore: 0,
  exact: false,
  line: [square],
  bestLine: [square],
  meanLoss: 10,
  reasons: [],
  ...more,
});

export const blunder = (best, loss = 20) => ({ grade: 'blunder', score: -loss, bestLine: [best] });

/** The searches under way, oldest first. */
export const searches = [];

export function askEngine(_name, [, square, pass], { signal, background = false }) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const end = (settle) => (value) => {
      if (searches.includes(search)) searches.splice(searches.indexOf(search), 1);
      settle(value);
    };
    const search = { square, pass, background, resolve: end(resolve), reject: end(reject) };
    signal.addEventListener('abort', () => search.reject(signal.reason));
    searches.push(search);
  });
}

export async function searchFor(square, pass) {
  const find = () => searches.find((it) => it.square === square && it.pass === pass);
  await vi.waitFor(() => expect(find(), `a ${pass} search of ${square}`).toBeDefined(), {
    interval: 1,
    timeout: 20_000,
  });
  return find();
}

/** Ends a search, and lets its caller act on the answer. */
export async function answer(square, pass, more = {}) {
  (await searchFor(square, pass)).resolve(factsOf(square, more));
  await new Promise(setImmediate);
}
