/** Who plays each colour now, and who did at each earlier move. */

import * as v from 'valibot';
import { type Color, opposite } from './squares.ts';
import { Count } from './stored-format.ts';

export const TOP_LEVEL = 10;

export const Level = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL));

const Name = v.optional(v.string());

/** A `person` plays on this device, and a `remote` one on another. */
const Seat = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: Name }),
  v.object({ kind: v.literal('remote'), name: Name }),
  v.object({ kind: v.literal('level'), level: Level }),
]);
export type Seat = v.InferOutput<typeof Seat>;

const Seats = v.object({ black: Seat, white: Seat });
export type Seats = v.InferOutput<typeof Seats>;

export const Seating = v.object({
  /** Who makes any new move. */
  seats: Seats,
  /** Who sat there before, oldest first, and how many moves had been made when they left. */
  earlier: v.array(v.object({ until: Count, seats: Seats })),
});
export type Seating = v.InferOutput<typeof Seating>;

/** Who to play, before colours are settled. */
export type Rival = number | 'friend';

const PERSON: Seat = { kind: 'person' };

export function seatsFor(rival: Rival, you: Color): Seats {
  const other: Seat = rival === 'friend' ? PERSON : { kind: 'level', level: rival };
  return you === 'black' ? { black: PERSON, white: other } : { black: other, white: PERSON };
}

/** How a game from elsewhere is taken. */
export const TWO_PEOPLE: Seating = { seats: seatsFor('friend', 'black'), earlier: [] };

export const levelOf = (seat: Seat) => (seat.kind === 'level' ? seat.level : null);

export const nameIn = (seat: Seat) => (seat.kind === 'level' ? undefined : seat.name);

export const rivalOf = ({ black, white }: Seats): Rival =>
  levelOf(black) ?? levelOf(white) ?? 'friend';

export function computerColor({ black, white }: Seats): Color | null {
  if (black.kind === 'level') return 'black';
  return white.kind === 'level' ? 'white' : null;
}

/** The colour of the one person who plays on this device. Two people here have no "you". */
export function yourColor(seats: Seats): Color | null {
  const isHere = (color: Color) => seats[color].kind === 'person';
  return (
    (['black', 'white'] as const).find((color) => isHere(color) && !isHere(opposite(color))) ?? null
  );
}

export const isSameSeats = (a: Seats, b: Seats) =>
  levelOf(a.black) === levelOf(b.black) && levelOf(a.white) === levelOf(b.white);

/** Who sat at the board for the move with this index. */
export const seatsAt = ({ seats, earlier }: Seating, index: number): Seats =>
  earlier.find(({ until }) => index < until)?.seats ?? seats;

export const isPersonAt = (seating: Seating, index: number, color: Color) =>
  seatsAt(seating, index)[color].kind === 'person';

/** Every pair that has held the seats, oldest first. */
export const allSeats = ({ seats, earlier }: Seating): Seats[] => [
  ...earlier.map((span) => span.seats),
  seats,
];

/** Hands over the seats after `count` moves, of which nobody chose the first `given`. */
export function reseat(seating: Seating, seats: Seats, count: number, given: number): Seating {
  const spans = [...seating.earlier, { until: count, seats: seating.seats }]
    .map((span) => ({ ...span, until: Math.min(span.until, count) }))
    .filter(({ until }, index, all) => until > (all[index - 1]?.until ?? given));
  const lastOther = spans.findLastIndex((span) => !isSameSeats(span.seats, seats));
  return { seats, earlier: spans.slice(0, lastOther + 1) };
}
