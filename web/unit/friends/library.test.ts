import { beforeEach, expect, test } from 'vitest';
import { hasOwnSide, ownMoves } from '../../src/model/digest.ts';
import { playedEntry } from '../../src/model/entry.ts';
import { positionsOf } from '../../src/model/fair-play.ts';
import { invited, moved, resigned } from '../../src/model/link-game.ts';
import { roomOf } from '../../src/model/room.ts';
import { readMoves, recordOf } from '../../src/model/rules.ts';
import { createGame } from '../../src/model/saved-game.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { turnPosition } from '../../src/model/symmetry.ts';
import { keepTicket } from '../../src/services/rooms/tickets.ts';
import { makeBackup } from '../../src/state/backup.ts';
import { friends } from '../../src/state/friends.svelte.ts';
import { removeFromLibrary } from '../../src/state/library.ts';
import { keepRoom } from '../../src/state/rooms.ts';
import { SOLVED_DRAW } from '../../tests/games.ts';
import { listed, newDevice, put, stored } from '../library/device.ts';

beforeEach(async () => {
  await friends.ready();
  await newDevice();
  await friends.ready();
});

const gameOf = (transcript) => recordOf(readMoves(transcript));
const first = (count) => SOLVED_DRAW.slice(0, 2 * count);
const isWithheld = (transcript) => !!friends.helpedBy(positionsOf(gameOf(transcript)));

async function underWay(transcript) {
  const saved = readMoves(transcript).reduce(moved, invited('black', {}));
  await friends.change(saved.id, () => saved);
  return saved;
}

test('the engine keeps off a friend’s game, its mirrors and its sequels, until it ends', async () => {
  const saved = await underWay(first(12));
  expect([7, 8, 12, 30].map(first).map(isWithheld)).toEqual([false, true, true, true]);
  expect(isWithheld('f5f6e6f4e3c5c4e7c6e2')).toBe(false);
  expect(friends.helpedBy([turnPosition(positionsOf(saved.game).at(-1), 5)]).id).toBe(saved.id);
  await friends.change(saved.id, resigned);
  expect(isWithheld(first(12))).toBe(false);
});

test('a game still in its opening holds up only the moves around it', async () => {
  await underWay(first(4));
  const withheld = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => isWithheld(first(count)));
  expect(withheld).toEqual([3, 4, 5, 6, 7]);
});

test('a copy is not reviewed, but an older game that ran the same way is', async () => {
  const saved = await underWay(first(12));
  const copy = createGame(gameOf(SOLVED_DRAW), seatsFor('friend', 'black'), 'standard');
  const older = { ...copy, updatedAt: saved.startedAt - 1 };
  const refused = [saved, copy, older].map((game) => !!friends.helpedByReviewOf(playedEntry(game)));
  expect(refused).toEqual([true, true, false]);
});

test('a record that cannot be read is not written over', async () => {
  const saved = invited('black', {});
  await put('games', { [saved.id]: { version: 99 } });
  await friends.change(saved.id, () => saved);
  expect(await stored('games')).toContainEqual({ version: 99 });
  expect(friends.get(saved.id).saved).toEqual(saved);
  await put('games', { [saved.id]: saved });
  await friends.change(saved.id, resigned);
});

const LOG = [
  {
    type: 'created',
    name: 'Ann',
    color: 'white',
    start: 'usual',
    clock: { initial: 9000, increment: 0 },
  },
  { type: 'joined', name: null },
  { type: 'started', black: 'guest', opening: [] },
  ...['f5', 'd6', 'c3', 'd3'].map((square, at) => ({ type: 'moved', square, spent: 100 * at })),
  { type: 'taken-back', moves: 3 },
  { type: 'ended', reason: 'time', winner: 'guest' },
  { type: 'started', black: 'host', opening: [] },
].map((event, at) => ({ n: at + 1, at: 1_800_000_000_000 + at, ...event }));

const hear = (room, you) => keepRoom(room, { room: roomOf(LOG), latest: { you } });

test('a room’s games are kept once, as the player’s own, and without the token', async () => {
  const { token } = keepTicket('A');
  await Promise.all([hear('A', 'host'), hear('A', 'host')]);
  const [{ saved, ending }, rematch, ...more] = await listed();
  expect(more).toEqual([]);
  expect(saved).toMatchObject({
    game: { stopped: 'white-time' },
    clock: { times: [null, null, 200] },
  });
  expect(ending.result.winner).toBe('black');
  expect(hasOwnSide(saved) && ownMoves(saved).map(({ number }) => number)).toEqual([2]);
  expect(rematch.saved.seats.black).toEqual({ kind: 'person', name: 'Ann' });
  const backup = await (await makeBackup()).file.text();
  expect(backup).toContain(saved.id);
  expect(backup).not.toContain(token);
});

test('a finished game that was deleted stays deleted, and a watcher keeps nothing', async () => {
  keepTicket('B');
  await hear('B', 'guest');
  await removeFromLibrary((await listed()).slice(0, 1));
  await friends.ready();
  await Promise.all([hear('B', 'guest'), hear('C', null)]);
  expect((await listed()).map(({ id }) => id)).toEqual(['friend-B-2']);
});

test('the game of an expired room is kept, and is free to review', async () => {
  keepTicket('D');
  await hear('D', 'host');
  expect(friends.helpedByReviewOf(friends.get('friend-D-2'))).toBeDefined();
  await keepRoom('D', { trouble: { code: 'no-room' } });
  expect(friends.helpedByReviewOf(friends.get('friend-D-2'))).toBeUndefined();
  expect([...friends.awaitedRooms]).not.toContain('D');
});
