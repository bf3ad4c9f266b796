/** What the page says about a game, to the eye and to screen readers. */

import { computerColor, type Opponent, playerName } from './opponent.ts';
import type { GameView, Turn } from './rules.ts';
import { colorName, opposite } from './squares.ts';

export interface Narration {
  headline: string;
  detail: string;
}

/** With commas between the thousands. `toLocaleString` would load locale data at the first move. */
export const numeral = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const countOf = (count: number, noun: string) =>
  `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

export function tellMove({ color, square, flips }: Turn, opponent: Opponent) {
  return `${playerName(opponent, color)} played ${square}, flipping ${countOf(flips.length, 'disc')}`;
}

export function tellResult({ result, now }: GameView, opponent: Opponent): Narration | null {
  if (!result) return null;
  const { winner, margin } = result;
  const [black, white] = [now.black.discs, now.white.discs];
  const name = winner && playerName(opponent, winner);
  const verdict = name ? `${name} ${name === 'You' ? 'win' : 'wins'}` : 'A draw';
  const discs = `Black ${black}, White ${white}.`;
  if (margin === null) {
    return {
      headline: verdict,
      detail: `${winner ? playerName(opponent, opposite(winner)) : ''} resigned. ${discs}`,
    };
  }
  const headline = `${verdict}, ${Math.max(black, white)}–${Math.min(black, white)}`;
  if (black + white === 64) return { headline, detail: `Game over. ${discs}` };
  return {
    headline,
    detail: `Neither side can move. ${discs} Tournament score ${tournamentScore(Math.abs(margin))}.`,
  };
}

/** How many times in a row the other side was skipped, counting back from the end of `turns`. */
const skipsAtEnd = (turns: Turn[]) => turns.length - 1 - turns.findLastIndex(({ skips }) => !skips);

const inARow = (skips: number) => (skips > 1 ? `, ${skips} times in a row` : '');

/** The skip in force now, or the ones that a player sat through before this turn. */
export function tellSkip(turns: Turn[], opponent: Opponent): string | null {
  const last = turns.at(-1);
  if (!last) return null;
  const waiting = opposite(last.color);
  const isYou = computerColor(opponent) === last.color;
  if (last.skips) {
    const who = isYou
      ? 'You have no move and are'
      : `${playerName(opponent, waiting)} has no move and is`;
    return `${who} skipped${inARow(skipsAtEnd(turns))}.`;
  }
  const missed = skipsAtEnd(turns.slice(0, -1));
  return isYou && missed > 0
    ? `You had no move and were skipped${inARow(missed)}. ${tellMove(last, opponent)}.`
    : null;
}

export function tellTurn({ now, turns }: GameView, opponent: Opponent): string {
  if (!now.turn) return '';
  const again = turns.at(-1)?.skips ? ' again' : '';
  if (opponent.kind === 'friend') return `${colorName(now.turn)} to move${again}`;
  if (opponent.plays !== now.turn) return `Your turn${again}`;
  return `${playerName(opponent, now.turn)} ${again ? 'plays again' : 'is thinking'}`;
}

/** Such as `34–30` for a margin of 4. The empty squares are in the margin already. */
export const tournamentScore = (margin: number) => `${32 + margin / 2}–${32 - margin / 2}`;
