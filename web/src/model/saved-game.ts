/** A game played here, as it is stored. */

import * as v from 'valibot';
import { type GameRecord, isStopped, replay, stopOf, unstopped } from './rules.ts';
import { isPersonAt, isSameSeats, Level, Seating, type Seats, seatsFor } from './seats.ts';
import { opposite, SQUARES } from './squares.ts';
import {
  Count,
  checkRules,
  migration,
  Side,
  Stopped,
  storedFormat,
  Time,
} from './stored-format.ts';
import { Clock, controlOf, type TimeControl } from './time-control.ts';
import { Venue } from './venue.ts';

const VERSION = 3;

const Moves = v.array(v.picklist(SQUARES));

const SavedGame = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  startedAt: Time,
  updatedAt: Time,
  /** Which page load wrote this, and its count of writes: how a tab sees another's changes. */
  stamp: v.object({ writer: v.string(), serial: Count }),
  game: v.object({
    start: v.string(),
    moves: Moves,
    given: Count,
    resigned: Side,
    stopped: Stopped,
  }),
  clock: v.optional(Clock),
  /** Moves taken back, next first, for redo. */
  undone: Moves,
  ...Seating.entries,
  seed: Count,
  usedUndo: v.boolean(),
  usedHint: v.optional(v.boolean(), false),
  origin: v.optional(v.picklist(['standard', 'balanced', 'handicap', 'position']), 'standard'),
  /** Set if one seat is a friend's elsewhere. */
  venue: v.optional(Venue),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type Origin = SavedGame['origin'];

/** Version 1 named the opponent alone. */
const OpponentAsSeats = v.pipe(
  v.variant('kind', [
    v.object({ kind: v.literal('friend') }),
    v.object({ kind: v.literal('computer'), level: Level, plays: Side.wrapped }),
  ]),
  v.transform((opponent) =>
    opponent.kind === 'friend'
      ? seatsFor('friend', 'black')
      : seatsFor(opponent.level, opposite(opponent.plays)),
  ),
);

const toSeats = migration(
  v.looseObject({
    opponent: OpponentAsSeats,
    earlierOpponents: v.array(v.object({ until: Count, opponent: OpponentAsSeats })),
  }),
  ({ opponent, earlierOpponents, ...rest }) => ({
    ...rest,
    seats: opponent,
    earlier: earlierOpponents.map(({ opponent: seats }, index) => ({
      // After an undo, a later change could come at an earlier move.
      until: Math.min(...earlierOpponents.slice(index).map(({ until }) => until)),
      seats,
    })),
  }),
);

/** Version 3 only adds to version 2, but a page that knows less must not write over it. */
const toClocks = migration(v.looseObject({}), (saved) => saved);

/** Checks a stored value against the format alone. Throws a `Fault`. */
export const parseSavedGame = storedFormat(SavedGame, [toSeats, toClocks]).read;

/** Checks it against the rules as well, as a game must be before it is played on. */
export function readSavedGame(stored: unknown): SavedGame {
  const saved = parseSavedGame(stored);
  checkRules(() => {
    replay(saved.game);
    if (saved.undone.length > 0) replay({ ...unstopped(saved.game), moves: wholeLine(saved) });
  });
  return saved;
}

// crypto.randomUUID is missing on plain http, which is how a phone reaches a home server.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

export function createGame(
  game: GameRecord,
  seats: Seats,
  origin: Origin,
  control?: TimeControl | null,
): SavedGame {
  const now = Date.now();
  return {
    version: VERSION,
    id: randomId(),
    startedAt: now,
    updatedAt: now,
    stamp: { writer: '', serial: 0 },
    game,
    ...(control && { clock: { ...controlOf(control), times: [], spent: 0 } }),
    undone: [],
    seats,
    earlier: [],
    seed: Math.floor(Math.random() * 2 ** 32),
    usedUndo: false,
    usedHint: false,
    origin,
  };
}

/** The moves on the board, and those that redo would bring back. */
export const wholeLine = ({ game, undone }: SavedGame) => [...game.moves, ...undone];

/** Whether no person has chosen a move yet, so that replacing the game loses nothing. */
export function isUntouched(saved: SavedGame): boolean {
  const { game, undone } = saved;
  if (saved.venue) return false;
  if (isStopped(game) || undone.length > 0 || game.moves.length > game.given + 1) return false;
  const first = replay(game).turns[game.given];
  return !first || !isPersonAt(saved, game.given, first.color);
}

/** What every state of one game shares, under whatever id and on whatever device. */
export const identityOf = ({ startedAt, seed, game }: SavedGame) =>
  `${startedAt} ${seed} ${game.start}`;

const playOf = ({ game }: SavedGame) => [game.start, game.moves, stopOf(game)].join();

export const isSamePlay = (a: SavedGame, b: SavedGame) =>
  playOf(a) === playOf(b) && isSameSeats(a.seats, b.seats);

/** Whether `later` is `earlier` played on, so that keeping only `later` loses no move. */
export const continues = (later: SavedGame, earlier: SavedGame) =>
  identityOf(later) === identityOf(earlier) &&
  isSameSeats(later.seats, earlier.seats) &&
  !isStopped(earlier.game) &&
  later.game.moves.length > earlier.game.moves.length &&
  wholeLine(later).join().startsWith(wholeLine(earlier).join());

/** Help that was taken in any state of a game stays taken. */
export function withHelpOf(saved: SavedGame, other: SavedGame): SavedGame {
  if (identityOf(saved) !== identityOf(other)) return saved;
  return {
    ...saved,
    usedHint: saved.usedHint || other.usedHint,
    usedUndo: saved.usedUndo || other.usedUndo,
  };
}
