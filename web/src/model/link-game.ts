/** A game by link: how it starts, what a player does to it, and what a friend's link does. */

import { createFriendGame, type FriendGame, seatsOf } from './friend-game.ts';
import { firstMoves, recordOf, replay } from './rules.ts';
import { randomId, type SavedGame } from './saved-game.ts';
import { nameIn, yourColor } from './seats.ts';
import { type Color, opposite, type Square } from './squares.ts';
import type { TurnLink } from './turn-link.ts';
import type { Venue } from './venue.ts';

export type LinkGame = FriendGame<Extract<Venue, { kind: 'link' }>>;

export const isLinkGame = (saved?: SavedGame): saved is LinkGame => saved?.venue?.kind === 'link';

/** A key starts with the time of its invitation, in base 36. */
const TIME_LENGTH = 9;

const colorIn = ({ seats }: LinkGame) => yourColor(seats) ?? 'black';

export const linkOf = (saved: LinkGame): TurnLink => ({
  key: saved.venue.key,
  from: colorIn(saved),
  game: saved.game,
  names: { black: nameIn(saved.seats.black), white: nameIn(saved.seats.white) },
});

/** The game that a link holds, for the player of `you`. */
export function joined({ key, from, game, names }: TurnLink, you: Color, name?: string): LinkGame {
  const heard = from !== you;
  const seats = seatsOf(you, { ...names, [you]: name ?? names[you] });
  const startedAt = Number.parseInt(key.slice(0, TIME_LENGTH), 36);
  return createFriendGame(game, seats, { kind: 'link', key, sent: heard, heard }, startedAt);
}

export function invited(you: Color, names: TurnLink['names'], opening: Square[] = []): LinkGame {
  const key = Date.now().toString(36).padStart(TIME_LENGTH, '0') + randomId().slice(0, 8);
  return joined(
    { key, from: you, game: { ...recordOf(opening), given: opening.length }, names },
    you,
  );
}

const changed = (saved: LinkGame, game: LinkGame['game']): LinkGame => ({
  ...saved,
  game,
  updatedAt: Date.now(),
  venue: { ...saved.venue, sent: false },
});

export const moved = (saved: LinkGame, square: Square) =>
  changed(saved, { ...saved.game, moves: [...saved.game.moves, square] });

export const resigned = (saved: LinkGame) =>
  changed(saved, { ...saved.game, resigned: colorIn(saved) });

export const markedSent = (saved: LinkGame): LinkGame => ({
  ...saved,
  venue: { ...saved.venue, sent: true },
});

/** A slip can be taken back until its link has gone out. */
export function canUndo(saved: LinkGame): boolean {
  const { turns, result } = replay(saved.game);
  const isOwn = turns.length > saved.game.given && turns.at(-1)?.color === colorIn(saved);
  return isOwn && !result && !saved.venue.sent;
}

export const undone = (saved: LinkGame) =>
  changed(saved, firstMoves(saved.game, saved.game.moves.length - 1));

/** The game with the link's moves in place of its own. */
export function adopted(saved: LinkGame, link: TurnLink): LinkGame {
  const you = colorIn(saved);
  const friend = opposite(you);
  const heard = link.from === friend;
  const own = linkOf(saved).names;
  return {
    ...saved,
    game: link.game,
    updatedAt: Date.now(),
    seats: seatsOf(you, { ...own, [friend]: link.names[friend] ?? own[friend] }),
    venue: { ...saved.venue, sent: heard, heard: heard || saved.venue.heard },
  };
}

/** What a link is to a game that is known here. Only `news` changes the game. */
export type Arrival =
  | { kind: 'news'; saved: LinkGame }
  | { kind: 'same' | 'own' | 'old' | 'over' }
  /** `number` is the first move that differs, or that the link makes for the player here. */
  | { kind: 'differs' | 'plays-yours'; number: number }
  | { kind: 'resigns-you' };

export function arrivalOf(saved: LinkGame, link: TurnLink): Arrival {
  const you = colorIn(saved);
  const [ours, theirs] = [saved.game, link.game];
  const fork = ours.moves.findIndex((move, at) => move !== (theirs.moves[at] ?? move));
  if (fork >= 0 || ours.given !== theirs.given)
    return { kind: 'differs', number: Math.max(fork, 0) + 1 };

  const gained = theirs.moves.length - ours.moves.length;
  const resigns = theirs.resigned !== null && theirs.resigned !== ours.resigned;
  if (gained <= 0 && !resigns) {
    if (gained < 0 || theirs.resigned !== ours.resigned) return { kind: 'old' };
    if (link.from === you) return { kind: 'own' };
    const greeted = adopted(saved, link);
    return saved.venue.heard ? { kind: 'same' } : { kind: 'news', saved: greeted };
  }
  if (replay(ours).result) return { kind: 'over' };

  const { turns } = replay(theirs);
  const taken = turns.findIndex(({ color }, at) => at >= ours.moves.length && color === you);
  if (taken >= 0) return { kind: 'plays-yours', number: taken + 1 };
  if (theirs.resigned === you) return { kind: 'resigns-you' };
  // A resignation may cross with a move from here, which stands.
  const game = gained < 0 ? { ...ours, resigned: theirs.resigned } : theirs;
  return { kind: 'news', saved: adopted(saved, { ...link, game }) };
}
