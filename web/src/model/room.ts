/** A room's log, and the games that it tells of. docs/rooms.md has the protocol. */

import * as v from 'valibot';
import { cleanName, createFriendGame, type FriendGame, seatsOf } from './friend-game.ts';
import { type GameRecord, recordOf, replay } from './rules.ts';
import { type Color, SQUARES, type Square } from './squares.ts';
import { Count, Time } from './stored-format.ts';
import { Chair, type Venue } from './venue.ts';

export const OfferKind = v.picklist(['draw', 'take-back', 'rematch']);
export type OfferKind = v.InferOutput<typeof OfferKind>;

const Name = v.nullish(v.string());
const SquareName = v.picklist(SQUARES);

const Terms = v.object({
  name: Name,
  color: v.picklist(['black', 'white', 'random']),
  start: v.picklist(['usual', 'balanced']),
  clock: v.nullish(v.object({ initial: Count, increment: Count })),
});
export type Terms = v.InferOutput<typeof Terms>;

const Told = v.variant('type', [
  v.object({ type: v.literal('created'), ...Terms.entries }),
  v.object({ type: v.literal('cancelled') }),
  v.object({ type: v.literal('joined'), name: Name }),
  v.object({ type: v.literal('started'), black: Chair, opening: v.array(SquareName) }),
  v.object({ type: v.literal('moved'), square: SquareName, spent: Count }),
  v.object({ type: v.literal('declined'), by: Chair, kind: OfferKind }),
  v.object({ type: v.literal('offered'), by: Chair, kind: OfferKind }),
  v.object({ type: v.literal('taken-back'), moves: Count }),
  v.object({ type: v.literal('ended'), reason: v.string(), winner: v.nullable(Chair) }),
]);

/** An event of a later protocol is counted, and otherwise passed over. */
export const RoomEvent = v.pipe(
  v.looseObject({ n: Count, at: Time }),
  v.transform((event) => {
    const told = v.safeParse(Told, event);
    return {
      n: event.n,
      at: event.at,
      ...(told.success ? told.output : { type: 'unknown' as const }),
    };
  }),
);
export type RoomEvent = v.InferOutput<typeof RoomEvent>;

export interface RoomGame {
  /** From 1. */
  number: number;
  black: Chair;
  game: GameRecord;
  /** What each move was charged; null if it was given. */
  times: (number | null)[];
  isOver: boolean;
  startedAt: number;
  updatedAt: number;
}

export interface Room {
  terms: Terms;
  names: Partial<Record<Chair, string>>;
  isCancelled: boolean;
  games: RoomGame[];
}

export const otherChair = (chair: Chair): Chair => (chair === 'host' ? 'guest' : 'host');

export const colorAt = ({ black }: RoomGame, chair: Chair): Color =>
  chair === black ? 'black' : 'white';

export const chairOf = ({ black }: RoomGame, color: Color) =>
  color === 'black' ? black : otherChair(black);

const withMoves = (game: GameRecord, moves: Square[]) => ({ ...game, moves });

function ended(now: RoomGame, reason: string, winner: Chair | null): GameRecord {
  if (reason === 'counted') return now.game;
  if (!winner) return { ...now.game, stopped: 'agreed' };
  const loser = colorAt(now, otherChair(winner));
  if (reason === 'time') return { ...now.game, stopped: `${loser}-time` };
  return { ...now.game, resigned: loser };
}

function changeBy(event: RoomEvent, now: RoomGame): Partial<RoomGame> | undefined {
  const { game, times } = now;
  if (event.type === 'moved')
    return { game: withMoves(game, [...game.moves, event.square]), times: [...times, event.spent] };
  if (event.type === 'taken-back') {
    const kept = event.moves;
    return { game: withMoves(game, game.moves.slice(0, kept)), times: times.slice(0, kept) };
  }
  if (event.type === 'ended') return { game: ended(now, event.reason, event.winner), isOver: true };
  return undefined;
}

/** Undefined until the log's first event has come. */
export function roomOf(events: readonly RoomEvent[]): Room | undefined {
  const [terms] = events;
  if (terms?.type !== 'created') return undefined;
  const room: Room = {
    terms,
    names: { host: cleanName(terms.name) },
    isCancelled: false,
    games: [],
  };
  for (const event of events) {
    if (event.type === 'cancelled') room.isCancelled = true;
    if (event.type === 'joined') room.names.guest = cleanName(event.name);
    if (event.type === 'started') {
      const { black, opening, at } = event;
      room.games.push({
        number: room.games.length + 1,
        black,
        game: { ...recordOf(opening), given: opening.length },
        times: opening.map(() => null),
        isOver: false,
        startedAt: at,
        updatedAt: at,
      });
    }
    const now = room.games.at(-1);
    const change = now && changeBy(event, now);
    if (change) Object.assign(now, change, { updatedAt: event.at });
  }
  return room;
}

export type KeptRoomGame = FriendGame<Extract<Venue, { kind: 'room' }>>;

/** Each side's first move is off the clock. */
function timesOf({ game, times }: RoomGame) {
  const colors = replay(game).turns.map(({ color }) => color);
  return colors.map((color, at) =>
    colors.indexOf(color, game.given) === at ? null : (times[at] ?? null),
  );
}

/** A room's game as the library holds it, or as a watcher sees it. */
export function savedOf(id: string, room: Room, played: RoomGame, you: Color | null): KeptRoomGame {
  const { names, terms } = room;
  const { game, number, startedAt, updatedAt } = played;
  const seats = seatsOf(you, {
    black: names[played.black],
    white: names[otherChair(played.black)],
  });
  const venue = { kind: 'room', room: id, game: number, closed: false } as const;
  return {
    ...createFriendGame(game, seats, venue, startedAt),
    updatedAt,
    ...(terms.clock && { clock: { ...terms.clock, times: timesOf(played), spent: 0 } }),
  };
}
