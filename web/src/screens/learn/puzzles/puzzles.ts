import file from '../../../../../data/puzzles.json';
import { excerpt } from '../../../lib/excerpt.ts';
import { discCount, type Position } from '../../../model/rules.ts';
import { progressIn } from '../../../state/progress.svelte.ts';
import { type Message, message } from '../../../text/message.ts';

export const THEMES = [
  'corner',
  'sacrifice',
  'patience',
  'parity',
  'skip',
  'wedge',
  'quiet',
  'counting',
] as const;
export type Theme = (typeof THEMES)[number];

export interface Puzzle {
  /** From 1, easiest first. */
  number: number;
  position: Position;
  empties: number;
  themes: Theme[];
}

const rows = file.puzzles as [position: Position, answer: string, themes: Theme[]][];

export const PUZZLES: Puzzle[] = rows.map(([position, , themes], at) => ({
  number: at + 1,
  position,
  empties: 64 - discCount(position, 'black') - discCount(position, 'white'),
  themes,
}));

/** Kept by position, so that it survives a change in the numbering. */
export const progress = progressIn.puzzles;

export const withTheme = (theme: Theme | null) =>
  PUZZLES.filter((puzzle) => !theme || puzzle.themes.includes(theme));

export const addressOf = (puzzle: Puzzle | undefined, theme: Theme | null) =>
  `#/puzzles${puzzle ? `/${puzzle.number}` : ''}${theme ? `?theme=${theme}` : ''}`;

/** The first unsolved puzzle after this number, going round to the start. */
export function nextUnsolved(after: number, theme: Theme | null) {
  const open = withTheme(theme).filter(
    ({ number, position }) => number !== after && !progress.isSolved(position),
  );
  return open.find(({ number }) => number > after) ?? open[0];
}

/** A prime step visits every middle-sized puzzle once before any comes back. */
const DAILY_STEP = 97;

/** The same for everyone on the same calendar date. */
export function puzzleOfTheDay(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  const pool = PUZZLES.filter(({ empties }) => empties >= 5 && empties <= 10);
  return pool[(day * DAILY_STEP) % pool.length];
}

export interface Asked {
  /** Without one, the address shows the list. */
  puzzle?: Puzzle;
  isDaily: boolean;
  theme: Theme | null;
  /** What the address named that does not exist. */
  problem?: Message;
}

/** Reads what `addressOf` writes, and `#/puzzles/today`. */
export function readAddress([wanted]: string[], query: URLSearchParams): Asked {
  const isDaily = wanted === 'today';
  const puzzle = isDaily ? puzzleOfTheDay() : PUZZLES.find(({ number }) => `${number}` === wanted);
  const named = query.get('theme');
  const theme = THEMES.find((known) => known === named) ?? null;
  const asked = { puzzle, isDaily, theme };
  if (wanted && !puzzle)
    return { ...asked, problem: message('puzzles-no-such-puzzle', { text: excerpt(wanted) }) };
  if (named && !theme)
    return { ...asked, problem: message('puzzles-no-such-theme', { text: excerpt(named) }) };
  return asked;
}
