import { excerpt } from '../../../lib/excerpt.ts';
import { type Message, message } from '../../../text/message.ts';
import { PUZZLES, type Puzzle, puzzleOfTheDay } from './puzzles.ts';
import { THEMES, type Theme } from './themes.ts';

export const RUN_ADDRESS = '#/puzzles/run';

export const addressOf = (puzzle: Puzzle | undefined, theme: Theme | null = null) =>
  `#/puzzles${puzzle ? `/${puzzle.number}` : ''}${theme ? `?theme=${theme}` : ''}`;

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
