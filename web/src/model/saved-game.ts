import * as v from 'valibot';
import { Opponent } from './opponent.ts';
import { type GameRecord, replay } from './rules.ts';
import { SQUARES } from './squares.ts';
import { Count, checkRules, parseStored, Side, Time } from './stored-format.ts';

const VERSION = 1;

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
  }),
  /** Moves taken back, next first, for redo. */
  undone: Moves,
  opponent: Opponent,
  /** Who was replaced in mid-game, and after how many moves. */
  earlierOpponents: v.array(v.object({ until: Count, opponent: Opponent })),
  seed: Count,
  usedUndo: v.boolean(),
  usedHint: v.optional(v.boolean(), false),
  origin: v.optional(v.picklist(['standard', 'balanced', 'handicap', 'position']), 'standard'),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type Origin = SavedGame['origin'];

// crypto.randomUUID is missing on plain http, which is how a phone reaches a home server.
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

export function createGame(game: GameRecord, opponent: Opponent, origin: Origin): SavedGame {
  const now = Date.now();
  return {
    version: VERSION,
    id: randomId(),
    startedAt: now,
    updatedAt: now,
    stamp: { writer: '', serial: 0 },
    game,
    undone: [],
    opponent,
    earlierOpponents: [],
    seed: Math.floor(Math.random() * 2 ** 32),
    usedUndo: false,
    usedHint: false,
    origin,
  };
}

/** Whether nobody has chosen a move yet, so that replacing the game loses nothing. */
export function isUntouched({ game, undone, opponent }: SavedGame): boolean {
  if (game.resigned || undone.length > 0 || game.moves.length > game.given + 1) return false;
  const chosen = replay(game).turns.slice(game.given);
  return chosen.every(({ color }) => opponent.kind === 'computer' && opponent.plays === color);
}

/** Checks a stored value against the format alone. Throws an error that names the fault. */
export const parseSavedGame = (stored: unknown) => parseStored(SavedGame, VERSION, stored);

/** Checks it against the rules as well, as a game must be before it is played on. */
export function readSavedGame(stored: unknown): SavedGame {
  const saved = parseSavedGame(stored);
  const { game, undone } = saved;
  checkRules(() => {
    replay(game);
    if (undone.length > 0) replay({ ...game, moves: [...game.moves, ...undone], resigned: null });
  });
  return saved;
}
