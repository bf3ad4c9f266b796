/** Reading a game's clocks. It is fetched only for a game that has them. */

import { t } from '../text/words.ts';
import type { Color } from './squares.ts';
import type { TimeControl, Times } from './time-control.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Below this a clock shows tenths. */
const LAST_SECONDS = 10 * SECOND;

/** The time that each side had left at the moment `at` of `performance.now()`. */
export interface Reading extends Record<Color, number> {
  running: Color | null;
  at: number;
}

/** Worked out from the time that has passed, so that a late timer changes nothing. */
export function leftAt(reading: Reading, color: Color, now: number): number {
  const passed = reading.running === color ? Math.max(0, now - reading.at) : 0;
  return Math.max(0, reading[color] - passed);
}

/** What each side has left after these moves. One that was not timed costs and earns nothing. */
export function leftAfter(
  { initial, increment }: TimeControl,
  times: Times,
  turns: readonly { color: Color }[],
): Record<Color, number> {
  const left = { black: initial, white: initial };
  turns.forEach(({ color }, index) => {
    const time = times[index] ?? null;
    if (time !== null) left[color] = Math.max(0, left[color] - time) + increment;
  });
  return left;
}

const stepAt = (left: number) => (left <= LAST_SECONDS ? SECOND / 10 : SECOND);

/** How long a running clock goes on showing the same. */
export const untilChange = (left: number) => left % stepAt(left) || stepAt(left);

const twoDigits = (count: number) => String(count).padStart(2, '0');

/** `4:07` or `1:30:00`. */
function minutesText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** `4:07` or `0:09.4`. It rounds up, so that nought means that the time has run out. */
export function clockText(left: number): string {
  const tenths = Math.ceil(left / (SECOND / 10));
  if (tenths === 0 || tenths >= 100) return minutesText(Math.ceil(tenths / 10));
  return `${minutesText(Math.floor(tenths / 10))}.${tenths % 10}`;
}

/** Time that was used: "7.3 s", "42 s" or "1:05". */
export function durationText(time: number): string {
  const seconds = Math.round(time / SECOND);
  if (seconds >= 60) return minutesText(seconds);
  return t('clock-seconds', {
    seconds: time < LAST_SECONDS ? Math.round(time / (SECOND / 10)) / 10 : seconds,
  });
}

/** What a side's timed moves took in all; null if it made none. */
export function timeUsed(times: Times, turns: readonly { color: Color }[], side: Color) {
  const own = turns.flatMap(({ color }, index) => (color === side ? (times[index] ?? []) : []));
  return own.length > 0 ? own.reduce((sum, time) => sum + time) : null;
}

/** The arguments of a sentence about a time control. */
export const aboutControl = ({ initial, increment }: TimeControl) => ({
  minutes: Math.round((initial / MINUTE) * 100) / 100,
  seconds: increment / SECOND,
});

/** Such as "5 min + 3 s". */
export function controlName(control: TimeControl): string {
  const { minutes, seconds } = aboutControl(control);
  return minutes < 1
    ? t('clock-control-short', { initial: control.initial / SECOND, seconds })
    : t('clock-control', { minutes, seconds });
}

/** From here down, a clock is short of time. */
export const lowTime = ({ initial }: TimeControl) =>
  initial >= 2 * MINUTE ? 30 * SECOND : LAST_SECONDS;

const MARKS = [MINUTE, 30 * SECOND, LAST_SECONDS];

/**
 * When to warn a player: once at each mark, and again only after the time has climbed back to twice
 * the mark, so that an increment does not bring a warning with every move.
 */
export class Warnings {
  readonly #marks: number[];
  #armed: number[];

  constructor({ initial }: TimeControl, left: number) {
    this.#marks = MARKS.filter((mark) => 2 * mark <= initial);
    this.#armed = this.#marks.filter((mark) => left > mark);
  }

  /** Takes note of the time left, and says whether it has just passed a mark. */
  pass(left: number): boolean {
    const hasPassed = this.#armed.some((mark) => left <= mark);
    this.#armed = this.#marks.filter((mark) =>
      this.#armed.includes(mark) ? left > mark : left >= 2 * mark,
    );
    return hasPassed && left > 0;
  }
}
