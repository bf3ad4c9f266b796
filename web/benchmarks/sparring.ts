/** The engine under Node, to play the person's side and to supply games. */

import { readFileSync } from 'node:fs';
import { Engine, initSync as initEngine } from '../src/wasm/engine/outflank.js';
import { initSync as initRules, replay } from '../src/wasm/rules/outflank.js';
import { START } from '../tests/helpers.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url));

initRules({ module: read('../src/wasm/rules/outflank_bg.wasm') });
initEngine({ module: read('../src/wasm/engine/outflank_bg.wasm') });
const engine = new Engine();
engine.learn(read('../../data/model.bin'));
engine.learnBook(read('../../data/book.bin'));
const openings = read('../../data/openings.txt').toString().trim().split('\n');

/** The nth of `count` openings, spread evenly over the list. */
export const opening = (nth, count) =>
  openings[Math.floor(((nth + 0.5) * openings.length) / count)];

/** A level's move after these moves; null when the game is over. */
export function nextMove(moves, level) {
  const { now, result } = replay({ start: START, moves, given: 0, resigned: null });
  return result ? null : engine.chooseMove(now.position, level, moves.length);
}
