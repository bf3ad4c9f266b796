/** Finding games by the words in their details, or by their first moves. */

import type { Details } from './full-game.ts';

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Made once for each game, so that a search only compares strings. */
export function searchWords({ black, white, event, site, date }: Details, more = ''): string {
  return fold(` ${[black, white, event, site, date, more].filter(Boolean).join(' ')}`);
}

export interface Searchable {
  words: string;
  game?: { moves: string };
}

/** Every word must be found, whatever its case or accents. Moves must be the game's first. */
export function matcher(query: string): (item: Searchable) => boolean {
  const terms = fold(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  const isMoves = (term: string) => /^([a-h][1-8])+[a-h]?$/.test(term);
  const opening = terms.filter(isMoves).join('');
  // A number must begin a word, or "level 2" would find every date.
  const needles = (some: string[]) => some.map((term) => (/^\d/.test(term) ? ` ${term}` : term));
  const [all, others] = [needles(terms), needles(terms.filter((term) => !isMoves(term)))];
  return ({ words, game }) =>
    (game?.moves.startsWith(opening) ? others : all).every((needle) => words.includes(needle));
}
