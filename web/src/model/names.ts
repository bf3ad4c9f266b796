/** What the colours, the levels and the players are called. */

import { t } from '../text/words.ts';
import { levelOf, type Rival, type Seats, yourColor } from './seats.ts';
import type { Color } from './squares.ts';

const NAMED_LEVELS = [
  { level: 2, key: 'easy' },
  { level: 4, key: 'medium' },
  { level: 7, key: 'hard' },
] as const;

export const easiestNamedLevel = () => NAMED_LEVELS[0].level;

export const colorName = (color: Color) => t('game-color', { color });

export function levelName(level: number): string {
  const name = NAMED_LEVELS.find((named) => named.level === level)?.key ?? 'none';
  return t('game-level', { name, level });
}

export const rivalName = (rival: Rival) =>
  rival === 'friend' ? t('game-two-players') : levelName(rival);

/** The choices that a newcomer sees. */
export const rivals = (): { value: Rival; label: string }[] =>
  [...NAMED_LEVELS.map(({ level }) => level), 'friend' as const].map((value) => ({
    value,
    label: rivalName(value),
  }));

/** "You", "Easy" or, between two players, "Black". */
export function playerName(seats: Seats, color: Color): string {
  const level = levelOf(seats[color]);
  if (level) return levelName(level);
  return yourColor(seats) ? t('game-you') : colorName(color);
}

/** The arguments of a sentence about a player, whose grammar differs for "you". */
export const about = (seats: Seats, color: Color) => ({
  who: yourColor(seats) === color ? 'you' : 'other',
  name: playerName(seats, color),
});
