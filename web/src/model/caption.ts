/** The words that stand for a game in a list, and above its review. */

import type { Ending } from './ending.ts';
import { type Details, type Line, moveCount } from './full-game.ts';
import { colorName, playerName } from './names.ts';
import { countOf } from './narration.ts';
import type { Seating } from './seats.ts';
import type { Color } from './squares.ts';

export interface Captioned {
  game: Line;
  details: Details;
  ending: Ending;
  saved?: Seating;
}

export function nameOf({ details, saved }: Pick<Captioned, 'details' | 'saved'>, color: Color) {
  return saved ? playerName(saved.seats, color) : details[color] || colorName(color);
}

export const discCount = ({ last }: Ending, color: Color) =>
  last.slice(0, 64).split(color === 'black' ? 'X' : 'O').length - 1;

export function outcomeOf({ game, ending: { result }, saved }: Captioned): string {
  if (!result) return `Unfinished, ${countOf(moveCount(game), 'move')}`;
  if (!result.winner) return 'Drawn';
  const winner = saved ? playerName(saved.seats, result.winner) : colorName(result.winner);
  return `${winner} won${game.resigned ? ' by resignation' : ''}`;
}

const inUtc = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
const DATE_FORMATS = new Map([
  ['1997-08'.length, inUtc({ month: 'short', year: 'numeric' })],
  ['1997-08-04'.length, inUtc({ dateStyle: 'medium' })],
]);

/** A date in the reader's own style, no more exact than it was recorded. */
export function dateText(date = ''): string {
  const time = Date.parse(date);
  const text = (!Number.isNaN(time) && DATE_FORMATS.get(date.length)?.format(time)) || date;
  return text.replaceAll(' ', '\u00a0');
}

export const dotted = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

export const occasionOf = ({ event, round, site }: Details) =>
  dotted(event, round && `Round ${round}`, site !== event && site);
