import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { savedOf } from '../../src/model/room.ts';
import { replay } from '../../src/model/rules.ts';
import { RoomClient, withErrands } from '../../src/services/rooms/client.ts';
import { BLACK_IS_SKIPPED } from '../../tests/games.ts';
import { Network, seeded } from './network.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);

class Player {
  refusals = [];

  constructor(network, token) {
    Object.assign(this, { network, token });
    this.reload();
  }

  /** Only what the page stores survives. */
  reload() {
    const errands = JSON.parse(JSON.stringify(this.client?.state.errands ?? []));
    this.client?.close();
    this.client = new RoomClient(
      this.network.dial,
      { type: 'open', room: 'R', token: this.token },
      { changed() {}, refused: ({ code }) => this.refusals.push(code) },
      errands,
    );
  }

  get shown() {
    const { room, errands } = this.client.state;
    return room?.games[0] && withErrands(room.games[0].game, 1, errands);
  }

  act(action) {
    this.client.act(action, { number: 1, moves: this.shown?.moves.join('') ?? '' });
  }

  join() {
    this.token = `token-${Math.random()}`;
    this.act({ type: 'join', token: this.token });
  }

  play(square) {
    this.act({ type: 'move', square });
  }
}

function seated(network = new Network()) {
  const [host, guest] = [new Player(network, 'host-token'), new Player(network)];
  guest.join();
  wait(1000);
  return { network, host, guest };
}

function playOut(seed, { takesBack }) {
  const random = seeded(seed);
  vi.spyOn(Math, 'random').mockImplementation(random);
  const network = new Network(seed);
  network.mishaps = 0.03;
  const { host, guest } = seated(network);
  const watcher = new Player(network);
  const chosen = [];
  const isOver = (player) => player.client.state.room?.games[0]?.isOver;
  for (let step = 0; ![host, guest, watcher].every(isOver); step++) {
    expect(step, `seed ${seed} is stuck`).toBeLessThan(20_000);
    wait(Math.ceil(random() * 600));
    if (random() < 0.01) network.restart();
    network.isDown = random() < (network.isDown ? 0.8 : 0.005);
    const [player, color] = random() < 0.5 ? [host, 'black'] : [guest, 'white'];
    if (random() < 0.02) player.reload();
    if (!player.shown) continue;
    const { now, result } = replay(player.shown);
    const { latest } = player.client.state;
    if (result) continue;
    if (latest.offer && latest.offer.by !== latest.you && random() < 0.5) {
      player.act({ type: 'answer', accept: takesBack });
    } else if (random() < 0.02) {
      player.act({ type: 'offer', kind: 'take-back' });
    } else if (now.turn === color) {
      chosen.push(now.legal[Math.floor(random() * now.legal.length)].square);
      player.play(chosen.at(-1));
    }
  }
  for (const player of [host, guest, watcher]) {
    expect(player.shown.moves, `seed ${seed}`).toEqual(network.moves);
    expect(player.client.state.events.map(({ n }) => n)).toEqual(network.events.map(({ n }) => n));
    expect(player.refusals, `seed ${seed}`).not.toContain('illegal-move');
    player.client.close();
  }
  return { network, chosen };
}

const SEEDS = Array.from({ length: Number(process.env.GAMES ?? 10) }, (_, seed) => seed);

test.each(SEEDS)('over failing connections, each move chosen is played once (seed %i)', (seed) => {
  const { network, chosen } = playOut(seed, { takesBack: false });
  expect(network.moves).toEqual(chosen);
  expect(network.dialled).toBeGreaterThan(5);
});

test('with take-backs too, all three see one game', () => {
  const events = SEEDS.flatMap((seed) => playOut(seed, { takesBack: true }).network.events);
  expect(events.filter(({ type }) => type === 'taken-back').length).toBeGreaterThan(5);
});

test('a move shows at once, and so does a second after a skip, with the server down', () => {
  const { network, host, guest } = seated();
  for (const square of BLACK_IS_SKIPPED.slice(0, -2).match(/../g)) {
    (network.moves.length % 2 === 0 ? host : guest).play(square);
    wait(500);
  }
  network.isDown = true;
  network.restart();
  guest.play('h6');
  const again = replay(guest.shown).now.legal[0].square;
  guest.play(again);
  expect(guest.shown.moves.join('')).toBe(BLACK_IS_SKIPPED + again);
  wait(30_000);
  expect(guest.client.state.connection).toBe('lost');
  guest.reload();
  network.isDown = false;
  wait(2500);
  expect(host.shown.moves.join('')).toBe(BLACK_IS_SKIPPED + again);
  expect(guest.refusals).toEqual([]);
});

test('of two tabs’ moves one is played, and the other tab is told', () => {
  const { network, host } = seated();
  const tab = new Player(network, 'host-token');
  wait(500);
  host.play('f5');
  tab.play('d3');
  wait(1000);
  expect(network.moves).toHaveLength(1);
  expect([host.shown.moves, tab.shown.moves]).toEqual([network.moves, network.moves]);
  expect([...host.refusals, ...tab.refusals]).toEqual(['stale']);
});

test('a resignation that crosses with a move stands, and the late guest watches', () => {
  const { network, host, guest } = seated();
  const late = new Player(network);
  late.join();
  network.isDown = true;
  guest.act({ type: 'resign' });
  wait(500);
  network.isDown = false;
  host.play('f5');
  wait(20_000);
  const { room, latest } = late.client.state;
  expect([late.refusals, latest.you]).toEqual([['seat-taken'], null]);
  expect(savedOf('R', room, room.games[0], 'white')).toMatchObject({
    game: { moves: ['f5'], resigned: 'white' },
    seats: { black: { kind: 'remote', name: 'Ann' }, white: { kind: 'person', name: 'Bo' } },
  });
});

test('an event of a later protocol is counted, and passed over', () => {
  const { network, host } = seated();
  network.append({ type: 'waved' });
  wait(500);
  host.play('f5');
  wait(500);
  expect(network.transcript).toBe('f5');
  expect(host.client.state.events.map(({ type }) => type).slice(3)).toEqual(['unknown', 'moved']);
});

test('a full server is tried again, and an expired room is not', () => {
  const network = new Network();
  network.refusal = { code: 'too-many-connections', args: { scope: 'server', limit: 9 } };
  const { client } = new Player(network);
  wait(1000);
  expect(client.state).toMatchObject({ connection: 'lost', trouble: network.refusal });
  network.refusal = { code: 'no-room' };
  wait(60_000);
  expect(client.state).toMatchObject({ connection: 'refused', trouble: network.refusal });
  expect(network.dialled).toBe(2);
});
