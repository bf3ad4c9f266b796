import * as v from 'valibot';
import { type Color, colorName } from './squares.ts';

export const TOP_LEVEL = 10;

export const Opponent = v.variant('kind', [
  v.object({ kind: v.literal('friend') }),
  v.object({
    kind: v.literal('computer'),
    level: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL)),
    /** The computer's colour. */
    plays: v.picklist(['black', 'white']),
  }),
]);
export type Opponent = v.InferOutput<typeof Opponent>;

/** Who to play, before colours are settled. */
export type Rival = number | 'friend';

const NAMED_LEVELS = [
  { value: 2, label: 'Easy' },
  { value: 4, label: 'Medium' },
  { value: 7, label: 'Hard' },
] as const;

/** The choices that a newcomer sees. */
export const RIVALS: { value: Rival; label: string }[] = [
  ...NAMED_LEVELS,
  { value: 'friend', label: 'Two players' },
];

export const DEFAULT_OPPONENT: Opponent = {
  kind: 'computer',
  level: NAMED_LEVELS[0].value,
  plays: 'white',
};

export const levelName = (level: number) =>
  NAMED_LEVELS.find(({ value }) => value === level)?.label ?? `Level ${level}`;

export const rivalOf = (opponent: Opponent): Rival =>
  opponent.kind === 'friend' ? 'friend' : opponent.level;

export const opponentFor = (rival: Rival, plays: Color): Opponent =>
  rival === 'friend' ? { kind: 'friend' } : { kind: 'computer', level: rival, plays };

export const computerColor = (opponent: Opponent) =>
  opponent.kind === 'computer' ? opponent.plays : null;

/** "You", "Easy" or, between two players, "Black". */
export function playerName(opponent: Opponent, color: Color): string {
  if (opponent.kind === 'friend') return colorName(color);
  return opponent.plays === color ? levelName(opponent.level) : 'You';
}
