/** What the page says about a game, to the eye and to screen readers. */

import { t } from '../text/words.ts';
import { about, levelName } from './names.ts';
import type { Suggestion } from './record.ts';
import { type GameView, type Turn, tournamentDiscs } from './rules.ts';
import { type Seating, type Seats, seatsAt, yourColor } from './seats.ts';
import { opposite } from './squares.ts';

export interface Narration {
  headline: string;
  detail: string;
}

/** The last of `turns`, credited to whoever made it. */
export function tellLastMove(turns: Turn[], seating: Seating): string {
  const last = turns.at(-1);
  if (!last) return '';
  const player = about(seatsAt(seating, turns.length - 1), last.color);
  return t('game-move', { ...player, square: last.square, flips: last.flips.length });
}

/** `seats` are those at the end. */
export function tellResult({ result, now, stopped }: GameView, seats: Seats): Narration | null {
  if (!result) return null;
  const { winner, margin } = result;
  const discs = { black: now.black.discs, white: now.white.discs };
  if (margin === null) {
    if (!winner) return { headline: t('game-draw'), detail: t('game-draw-agreed', discs) };
    const loser = { ...about(seats, opposite(winner)), ...discs };
    return {
      headline: t(stopped ? 'game-wins-on-time' : 'game-wins', about(seats, winner)),
      detail: t(stopped ? 'game-out-of-time' : 'game-resigned', loser),
    };
  }
  const most = Math.max(discs.black, discs.white);
  const least = Math.min(discs.black, discs.white);
  return {
    headline: winner
      ? t('game-wins-by', { ...about(seats, winner), most, least })
      : t('game-drawn', { most, least }),
    detail:
      most + least === 64
        ? t('game-over', discs)
        : t('game-over-early', { ...discs, score: tournamentScore(Math.abs(margin ?? 0)) }),
  };
}

/** How many times in a row the other side was skipped, counting back from the end of `turns`. */
const skipsAtEnd = (turns: Turn[]) => turns.length - 1 - turns.findLastIndex(({ skips }) => !skips);

/** The skip in force now, or the ones that a player sat through before this turn. */
export function tellSkip(turns: Turn[], seating: Seating): string | null {
  const last = turns.at(-1);
  if (!last) return null;
  const seats = seatsAt(seating, turns.length - 1);
  if (last.skips)
    return t('game-skipped', { ...about(seats, opposite(last.color)), times: skipsAtEnd(turns) });
  const times = skipsAtEnd(turns.slice(0, -1));
  return times > 0 && yourColor(seats) === opposite(last.color)
    ? t('game-you-were-skipped', { times, move: tellLastMove(turns, seating) })
    : null;
}

export function tellTurn({ now, turns }: GameView, seats: Seats): string {
  if (!now.turn) return '';
  const { who, name } = about(seats, now.turn);
  const mover = seats[now.turn].kind === 'level' ? 'level' : who;
  return t(turns.at(-1)?.skips ? 'game-turn-again' : 'game-turn', { mover, name });
}

/** The results that prompt a suggestion. */
export const tellRun = ({ from, to, run }: Suggestion) =>
  t(to > from ? 'play-run-of-wins' : 'play-run-of-losses', { count: run, name: levelName(from) });

/** Such as `34–30` for a margin of 4. The empty squares are in the margin already. */
export const tournamentScore = (margin: number) =>
  `${tournamentDiscs(margin)}–${tournamentDiscs(-margin)}`;
