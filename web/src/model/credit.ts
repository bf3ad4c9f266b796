/** Whose game it was, when the seats changed hands on the way. */

import { type GameRecord, replay } from './rules.ts';
import { allSeats, levelOf, type Seat, type Seating, type Seats, seatsAt } from './seats.ts';
import type { Color } from './squares.ts';

export type SeatedGame = Seating & { game: GameRecord };

/** Everyone who moved, resigned or lost on time for a colour, in order; failing that, whoever holds it now. */
export function holdersOf(saved: SeatedGame, color: Color): Seat[] {
  const { game, seats, earlier } = saved;
  if (earlier.length === 0) return [seats[color]];
  const movers = replay(game).turns.flatMap((turn, index) =>
    turn.color === color && index >= game.given ? [seatsAt(saved, index)[color]] : [],
  );
  const gaveUp = game.resigned === color || game.stopped === `${color}-time`;
  if (movers.length === 0 || gaveUp) movers.push(seats[color]);
  const levels = movers.map(levelOf);
  return movers.filter((_, index) => levels[index] !== levels[index - 1]);
}

/** The pair that made most of the moves, and of equals the later. */
export function mainSeats(saved: SeatedGame): Seats {
  if (saved.earlier.length === 0) return saved.seats;
  const keyOf = ({ black, white }: Seats) => `${levelOf(black)} ${levelOf(white)}`;
  const { moves, given } = saved.game;
  const makers = moves.map((_, index) => keyOf(seatsAt(saved, index))).slice(given);
  const movesBy = (seats: Seats) => makers.filter((key) => key === keyOf(seats)).length;
  return allSeats(saved).reduce((most, seats) => (movesBy(seats) >= movesBy(most) ? seats : most));
}
