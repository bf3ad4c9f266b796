import { readFileSync } from 'node:fs';
import { type GameView, readMoves, recordOf, replay as replayRecord } from '../src/model/rules.ts';
import { initSync } from '../src/wasm/rules/outflank.js';

/** Starts the rules module under Node. */
export function loadRules() {
  const file = `${import.meta.dirname}/../src/wasm/rules/outflank_bg.wasm`;
  initSync({ module: readFileSync(file) });
}

/** Plays a transcript like `f5d6c3`. Throws if it is illegal, which fails the build. */
export function replay(transcript: string): GameView {
  loadRules();
  return replayRecord(recordOf(readMoves(transcript)));
}
