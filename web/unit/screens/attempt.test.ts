import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { describe, play } from '../../src/model/rules.ts';
import { Attempt } from '../../src/screens/learn/exercise/attempt.svelte.ts';
import { endgameTask } from '../../src/screens/learn/exercise/endgame.ts';
import { PUZZLES } from '../../src/screens/learn/puzzles/puzzles.ts';
import { askEngine } from '../../src/services/engine/client.ts';
import { Fault } from '../../src/text/message.ts';
import { t } from '../../src/text/words.ts';
import { Engine, initSync } from '../../src/wasm/engine/outflank.js';
import { rankedMoves } from '../../tests/reasoning.ts';

vi.mock('../../src/services/engine/client.ts', () => ({ askEngine: vi.fn() }));

initSync({ module: readFileSync('src/wasm/engine/outflank_bg.wasm') });
const engine = new Engine();
const [FIRST] = PUZZLES;

function begin(position) {
  const told = [];
  const task = endgameTask(position, { text: [], marks: [] });
  return { attempt: new Attempt(task, (milestone) => told.push(milestone)), told };
}

const said = (attempt) => attempt.text.map((sentence) => t(sentence)).join(' ');
const move = (attempt, square) => Promise.all([attempt.play(square), vi.runAllTimersAsync()]);

async function win(attempt) {
  while (attempt.phase === 'choosing') await move(attempt, rankedMoves(attempt.position)[0].square);
}

beforeEach(() => {
  vi.useFakeTimers();
  askEngine.mockImplementation(async (name, args) => engine[name](...args));
});
afterEach(() => vi.useRealTimers());

test('best play wins unaided, and the result is told', async () => {
  const { attempt, told } = begin(FIRST.position);
  await win(attempt);
  const view = describe(attempt.position);
  expect([attempt.phase, told]).toEqual(['solved', ['solved-unaided']]);
  expect(said(attempt)).toContain(`wins ${view[attempt.player].discs}–`);
});

test('seeing the answer is a slip, even after starting again', async () => {
  const { attempt, told } = begin(FIRST.position);
  await attempt.reveal();
  expect(said(attempt)).toContain(rankedMoves(FIRST.position)[0].square);
  attempt.restart();
  await win(attempt);
  expect(told).toEqual(['slipped', 'solved']);
});

test('a slip later in the line goes back only to that move', async () => {
  // The answer skips the defender, so the next choice does not depend on how it breaks ties.
  const { before, square, after, slip } = PUZZLES.slice(0, 72)
    .map(({ position }) => play(position, rankedMoves(position)[0].square))
    .filter(({ skips }) => skips)
    .map((turn) => ({ ...turn, slip: rankedMoves(turn.after).at(-1) }))
    .find(({ slip }) => slip.margin < 0);
  const { attempt } = begin(before);
  await move(attempt, square);
  expect(said(attempt)).toContain('has no move and is skipped. Your move.');
  await move(attempt, slip.square);
  expect(said(attempt)).toContain(`${slip.square} loses by ${-slip.margin}.`);
  attempt.retry();
  expect([attempt.position, said(attempt)]).toEqual([after, 'Your move. Keep the win.']);
});

test('leaving stops the defence and the engine', async () => {
  const { attempt, told } = begin(FIRST.position);
  const playing = attempt.play(rankedMoves(FIRST.position)[0].square);
  attempt.stop();
  await Promise.all([playing, vi.runAllTimersAsync()]);
  expect([attempt.turns.length, told]).toEqual([1, []]);
  expect(askEngine.mock.lastCall[2].signal.aborted).toBe(true);
});

test('when the engine fails, the move is handed back and is no slip', async () => {
  const { attempt, told } = begin(FIRST.position);
  askEngine.mockRejectedValueOnce(new Fault('game-engine-not-downloaded'));
  await move(attempt, rankedMoves(FIRST.position).at(-1).square);
  expect([attempt.position, attempt.phase, told]).toEqual([FIRST.position, 'choosing', []]);
  expect(said(attempt)).toContain('its files could not be downloaded');
});
