import file from '../../../../../data/puzzles-rated.json';
import { discCount, type Position, type Square } from '../../../model/rules.ts';
import { type Theme, themesOf } from './themes.ts';

/** One move is clearly best; one move wins; or the ending is won, by more than one move. */
export type Kind = 'midgame' | 'endgame' | 'won';

export interface Puzzle {
  /** From 1. It never changes. */
  number: number;
  position: Position;
  answer: Square;
  kind: Kind;
  rating: number;
  empties: number;
  themes: Theme[];
  /** Kinds of the coach's reasons. */
  causes: string[];
  /** Deeper analysis did not confirm its answer, so only its address leads to it. */
  isWithdrawn: boolean;
}

type Row = [Position, answer: Square, Kind, rating: number, ideas: Theme[], causes: string[]];

export const PUZZLES: Puzzle[] = (file.puzzles as Row[]).map(
  ([position, answer, kind, rating, ideas, causes], at) => ({
    number: at + 1,
    position,
    answer,
    kind,
    rating,
    empties: 64 - discCount(position, 'black') - discCount(position, 'white'),
    themes: themesOf(ideas, causes, kind === 'midgame'),
    causes,
    isWithdrawn: file.withdrawn.includes(at + 1),
  }),
);

export const OFFERED = PUZZLES.filter(({ isWithdrawn }) => !isWithdrawn);

/** Those with just one right first move. */
export const ONE_ANSWER = OFFERED.filter(({ kind }) => kind !== 'won');

/** Shortest first, and then easiest. */
export const WON_ENDINGS = PUZZLES.filter(({ kind }) => kind === 'won').sort(
  (a, b) => a.empties - b.empties || a.rating - b.rating,
);

export const puzzleByNumber = (number: number): Puzzle | undefined => PUZZLES[number - 1];

export const withTheme = (theme: Theme | null) =>
  ONE_ANSWER.filter((puzzle) => !theme || puzzle.themes.includes(theme));

/** Only the first puzzles take part, so that adding more changes no day's puzzle. */
const DAILY_POOL = PUZZLES.slice(0, 396).filter(({ empties }) => empties >= 5 && empties <= 10);
/** A prime step visits each of them once before any comes back. */
const DAILY_STEP = 97;

/** The same for everyone on the same calendar date. */
export function puzzleOfTheDay(now = new Date()) {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return DAILY_POOL[(day * DAILY_STEP) % DAILY_POOL.length];
}
