import { countOf, numeral, tournamentScore } from '../../../model/narration.ts';
import type { GameResult } from '../../../model/rules.ts';
import type { PlayedMove } from '../../../wasm/engine/outflank.js';

export const finished = ({ black, draws, white }: PlayedMove) => black + draws + white;

export const chosen = (played: PlayedMove) => finished(played) + played.unfinished;

const listCounts = (counts: [number, string][]) =>
  counts
    .filter(([count]) => count > 0)
    .map(([count, what]) => `${numeral(count)} ${what}`)
    .join(', ');

/** The games that have no part in the results. */
export const apartText = ({ unfinished, given }: Pick<PlayedMove, 'unfinished' | 'given'>) =>
  listCounts([
    [unfinished, 'unfinished'],
    [given, 'given'],
  ]);

export const resultsText = ({ black, draws, white, unfinished, given }: PlayedMove) =>
  listCounts([
    [black, 'won by Black'],
    [draws, 'drawn'],
    [white, 'won by White'],
    [unfinished, 'unfinished'],
    [given, 'given as an opening'],
  ]);

export function totalText(moves: PlayedMove[]): string {
  const sum = (count: (played: PlayedMove) => number) =>
    moves.reduce((total, played) => total + count(played), 0);
  const [unfinished, given] = [sum((played) => played.unfinished), sum((played) => played.given)];
  return [
    sum(chosen) > 0 &&
      `${countOf(sum(chosen), 'game')} from here${unfinished ? `, ${numeral(unfinished)} unfinished` : ''}.`,
    given > 0 && `Not counted: ${countOf(given, 'game')} in which the move was given, not chosen.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Black's score first, as in a tournament table. */
export function scoreText(result: GameResult | null): string {
  if (!result) return 'unfinished';
  if (result.margin === null) return `${result.winner === 'black' ? 'White' : 'Black'} resigned`;
  return tournamentScore(result.margin);
}
