/** Follows one room, and gets a player's actions to it once each, whatever the connection does. */

import * as v from 'valibot';
import { type Room, type RoomEvent, roomOf } from '../../model/room.ts';
import { type GameRecord, isStopped } from '../../model/rules.ts';
import { Count } from '../../model/stored-format.ts';
import { Line } from './line.ts';
import {
  Action,
  type Dial,
  type Opening,
  type Refusal,
  type Reply,
  type Update,
} from './protocol.ts';

/** An action that the server has not answered yet. */
export const Errand = v.object({
  action: Action,
  /** The game that the player saw: its number in the room, and its moves. */
  seen: v.object({ number: Count, moves: v.string() }),
  /** Fixed before it is first sent, so that the server knows a repeat for what it is. */
  after: v.optional(Count),
});
export type Errand = v.InferOutput<typeof Errand>;

export interface RoomState {
  /** The last update, and the `performance.now()` at which it came. */
  latest?: Update & { heardAt: number };
  events: readonly RoomEvent[];
  room?: Room;
  errands: readonly Errand[];
  connection: 'connecting' | 'live' | 'lost' | 'refused';
  /** Why the server holds the player up or, if the connection is `refused`, turns them away. */
  trouble?: Refusal;
}

interface Listener {
  changed(state: RoomState): void;
  /** An action will never be carried out. */
  refused?(refusal: Refusal, action: Action): void;
}

/** After this a request is repeated, even on a connection that otherwise works. */
const UNANSWERED_MS = 10_000;

/** Refusals that only ask for patience, with the wait if they name none. */
const PATIENCE_MS: Record<string, number> = {
  'too-fast': 1000,
  unavailable: 1000,
  'too-many-connections': 5000,
};

const patienceFor = ({ code, args }: Refusal) =>
  PATIENCE_MS[code] && (args?.retry || PATIENCE_MS[code]);

/** A game with the moves that are on their way to the server. */
export function withErrands(game: GameRecord, number: number, errands: readonly Errand[]) {
  if (isStopped(game)) return game;
  const moves = [...game.moves];
  for (const { action, seen } of errands) {
    const isNext = seen.number === number && seen.moves === moves.join('');
    if (action.type === 'move' && isNext) moves.push(action.square);
  }
  return { ...game, moves };
}

export class RoomClient {
  readonly #listener: Listener;
  readonly #line: Line;
  #opening: Opening;
  #state: RoomState;
  #lastId = 0;
  /** The id of the request that awaits its answer. Errands go one at a time, in order. */
  #awaited: number | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** `errands` are those that an earlier page load left unanswered. */
  constructor(dial: Dial, opening: Opening, listener: Listener, errands: Errand[] = []) {
    this.#listener = listener;
    this.#opening = opening;
    this.#state = { events: [], errands, connection: 'connecting' };
    this.#line = new Line(dial, {
      opened: () => this.#line.send({ ...this.#opening, ...this.#resumption() }),
      heard: (reply) => this.#hear(reply),
      lost: () => {
        this.#forgetRequest();
        this.#set({ connection: 'lost' });
      },
    });
  }

  get state() {
    return this.#state;
  }

  act(action: Action, seen: Errand['seen']) {
    const { errands, events } = this.#state;
    // One that waits behind another follows from it, and so comes after its event too.
    const after = errands.length === 0 && events.length > 0 ? events.length : undefined;
    this.#set({ errands: [...errands, { action, seen, after }] });
    this.#sendNext();
  }

  wake() {
    this.#line.wake();
  }

  close() {
    this.#forgetRequest();
    this.#line.close();
  }

  #resumption() {
    return this.#opening.type === 'open' && { after: this.#state.events.length };
  }

  #hear(reply: Reply) {
    if (reply.type === 'update') this.#update(reply);
    else if (reply.type === 'refused' && !reply.id) this.#turnedAway(reply);
    else if (reply.type !== 'pong' && reply.id && reply.id === this.#awaited)
      this.#answered(reply.type === 'refused' ? reply : undefined);
    this.#sendNext();
  }

  #update(update: Update) {
    const known = this.#state.events;
    const from = (update.events[0]?.n ?? known.length + 1) - 1;
    if (from > known.length) return this.#line.drop();
    const events =
      from === 0 ? update.events : [...known, ...update.events.slice(known.length - from)];
    this.#opening = { type: 'open', room: update.room, token: this.#opening.token };
    this.#line.succeed();
    this.#set({
      latest: { ...update, heardAt: performance.now() },
      ...(update.events.length > 0 && { events, room: roomOf(events) }),
      connection: 'live',
      trouble: undefined,
    });
  }

  #turnedAway(trouble: Refusal) {
    const patience = patienceFor(trouble);
    if (patience) this.#line.drop(patience);
    else this.close();
    this.#set({ trouble, ...(!patience && { connection: 'refused', errands: [] }) });
  }

  #answered(refusal?: Refusal) {
    const [errand, ...errands] = this.#state.errands;
    if (!errand) return;
    if (refusal?.code === 'no-room') return this.#turnedAway(refusal);
    const patience = refusal && patienceFor(refusal);
    if (patience) {
      this.#repeatIn(patience);
      return this.#set({ trouble: refusal });
    }
    this.#forgetRequest();
    const hasNews = errand.after !== this.#state.events.length;
    if (refusal?.code === 'stale' && hasNews && this.#stillHolds(errand))
      return this.#set({ errands: [{ ...errand, after: undefined }, ...errands] });
    this.#set({ errands, trouble: undefined });
    if (refusal) this.#listener.refused?.(refusal, errand.action);
  }

  /** Whether what has happened since leaves the player meaning the same. */
  #stillHolds({ action, seen }: Errand) {
    if (action.type === 'join' || action.type === 'cancel') return true;
    const now = this.#state.room?.games.at(-1);
    if (now?.number !== seen.number || action.type === 'answer') return false;
    return action.type === 'resign' || now.game.moves.join('') === seen.moves;
  }

  #sendNext() {
    const { connection, events, errands } = this.#state;
    const [errand, ...rest] = errands;
    if (connection !== 'live' || this.#awaited || !errand) return;
    const { action, after = events.length } = errand;
    if (errand.after === undefined && !this.#stillHolds(errand)) {
      this.#set({ errands: rest });
      this.#listener.refused?.({ code: 'stale' }, action);
      this.#sendNext();
      return;
    }
    // If its answer is lost, the next connection must claim the seat that it took.
    if (action.type === 'join') this.#opening = { ...this.#opening, token: action.token };
    this.#awaited = ++this.#lastId;
    this.#set({ errands: [{ ...errand, after }, ...rest] });
    this.#line.send({ ...action, after, id: this.#awaited });
    this.#repeatIn(UNANSWERED_MS);
  }

  #repeatIn(ms: number) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.#forgetRequest();
      this.#sendNext();
    }, ms);
  }

  #forgetRequest() {
    clearTimeout(this.#retry);
    this.#awaited = undefined;
  }

  #set(change: Partial<RoomState>) {
    this.#state = { ...this.#state, ...change };
    this.#listener.changed(this.#state);
  }
}
