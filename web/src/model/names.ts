/** What the colours, the levels and the players are called. */

import { t } from '../text/words.ts';
import { levelRow, namedLevels } from './levels.ts';
import { levelOf, nameIn, type Rival, type Seats, yourColor } from './seats.ts';
import type { Color } from './squares.ts';

export const easiestNamedLevel = () => Math.min(...namedLevels());

export const colorName = (color: Color) => t('game-color', { color });

export function levelName(level: number): string {
  const name = levelRow(level)?.name ?? 'none';
  return t('game-level', { name, level });
}

export const rivalName = (rival: Rival) =>
  rival === 'friend' ? t('game-two-players') : levelName(rival);

/** The choices that a newcomer sees. */
export const rivals = (): { value: Rival; label: string }[] =>
  [...namedLevels(), 'friend' as const].map((value) => ({
    value,
    label: rivalName(value),
  }));

/** "You", "Easy", a friend's name or, between two players, "Black". */
export function playerName(seats: Seats, color: Color): string {
  const level = levelOf(seats[color]);
  if (level) return levelName(level);
  const you = yourColor(seats);
  if (you === color) return t('game-you');
  return nameIn(seats[color]) ?? (you ? t('game-friend') : colorName(color));
}

/** The arguments of a sentence about a player, whose grammar differs for "you". */
export const about = (seats: Seats, color: Color) => ({
  who: yourColor(seats) === color ? 'you' : 'other',
  name: playerName(seats, color),
});
