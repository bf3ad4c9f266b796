import file from '../../../../../data/puzzles.json';
import type { Position } from '../../../model/rules.ts';
import { progressIn } from '../../../state/progress.svelte.ts';

export const THEMES = {
  corner: { name: 'Corner', idea: 'A corner, taken at the right moment.' },
  sacrifice: { name: 'Sacrifice', idea: 'The winning move offers the opponent a corner.' },
  patience: { name: 'Patience', idea: 'A corner was there to take, but it had to wait.' },
  parity: { name: 'Parity', idea: 'Start the odd region, and you get its last move too.' },
  skip: { name: 'Skip', idea: 'The opponent runs out of moves, and you play twice.' },
  wedge: { name: 'Wedge', idea: 'A disc slips in between two enemy discs on an edge.' },
  quiet: { name: 'Fewest flips', idea: 'The move that flips least is the one that wins.' },
  counting: { name: 'Counting', idea: 'No trick here, just a careful count.' },
};
export type Theme = keyof typeof THEMES;

export const isTheme = (name: string | null): name is Theme => Object.hasOwn(THEMES, name ?? '');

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
  empties: position.split('-').length - 1,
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
