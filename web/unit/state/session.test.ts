import { beforeEach, expect, test, vi } from 'vitest';
import { recordOf } from '../../src/model/rules.ts';
import { createGame } from '../../src/model/saved-game.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { database } from '../../src/services/storage/database.ts';
import { Session } from '../../src/state/session.svelte.ts';
import { WIPE_OUT } from '../../tests/games.ts';

const stored = async () => (await database()).getAll('games');
const storedMoves = async () => (await stored()).map(({ game }) => game.moves.join('')).sort();

/** Sessions in one page hear nothing of each other, like tabs that are frozen. */
async function openTab() {
  const tab = new Session();
  await tab.restore();
  return tab;
}

function play(tab, moves) {
  for (const square of moves.match(/../g)) tab.play(square);
  return tab.settled();
}

beforeEach(async () => {
  for (const store of ['games', 'values']) await (await database()).clear(store);
  localStorage.clear();
  sessionStorage.clear();
});

test('a change of opponent after the end changes nothing', async () => {
  const tab = await openTab();
  await play(tab, WIPE_OUT);
  const before = await stored();
  tab.changeSeats(seatsFor(10, 'white'));
  await tab.settled();
  expect(await stored()).toEqual(before);
});

test('undo after a win leaves the win as it was, and so does coming back to it', async () => {
  const tab = await openTab();
  await play(tab, WIPE_OUT);
  const before = await stored();
  tab.undo();
  tab.undo();
  expect(tab.view.turns).toHaveLength(6);
  tab.redo();
  await play(tab, 'c5');
  expect(tab.saved).toMatchObject({ id: before[0].id, usedUndo: false });
  expect(await stored()).toEqual(before);
});

test('another move after the end is a second game, played with help', async () => {
  const tab = await openTab();
  await play(tab, WIPE_OUT);
  const [won] = await stored();
  tab.undo();
  await play(tab, 'g6');
  expect(await stored()).toContainEqual(won);
  expect(await storedMoves()).toEqual([WIPE_OUT, WIPE_OUT.replace(/c5$/, 'g6')]);
  expect((await openTab()).saved).toMatchObject({ id: tab.saved.id, usedUndo: true });
});

test('a resignation stands when it is taken back, and redo returns to it', async () => {
  const tab = await openTab();
  await play(tab, 'f5d6');
  tab.resign('black');
  tab.undo();
  expect(tab.turn).toBe('black');
  tab.redo();
  expect(tab.turn).toBe(null);
  await tab.settled();
  expect(await stored()).toMatchObject([{ game: { resigned: 'black' }, usedUndo: false }]);
});

test('a hint in one tab counts, though another plays on without hearing of it', async () => {
  const tab = await openTab();
  await play(tab, 'f5d6');
  const other = await openTab();
  tab.noteHint();
  await tab.settled();
  await play(other, 'c3');
  await play(other, 'd3');
  expect(await stored()).toMatchObject([{ usedHint: true }]);
  expect(await storedMoves()).toEqual(['f5d6c3d3']);
});

test('a tab that wakes learns of a hint, and is not told of a change', async () => {
  const tab = await openTab();
  await play(tab, 'f5d6');
  const other = await openTab();
  other.noteHint();
  await other.settled();
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.waitFor(() => expect(tab.saved.usedHint).toBe(true));
  expect(tab.mirroring).toBe(false);
});

test('a hint on an empty board does not pass to the game that replaces it', async () => {
  const tab = await openTab();
  tab.noteHint();
  tab.start(createGame(recordOf(), seatsFor(4, 'black'), 'standard'));
  await play(tab, 'f5');
  expect(await stored()).toMatchObject([{ usedHint: false }]);
});

test('continuing a restored game keeps its id and its time', async () => {
  const restored = createGame(recordOf(['f5', 'd6']), seatsFor(4, 'black'), 'standard');
  restored.updatedAt = 1000;
  await (await database()).put('games', restored, restored.id);
  const tab = await openTab();
  tab.resume(restored);
  await tab.settled();
  expect(await stored()).toMatchObject([{ id: restored.id, updatedAt: 1000 }]);
});
