/** Which games the library shows. It lives in the address, so that Back returns to the same list. */

import type { Entry } from './entry.ts';
import { matcher } from './search.ts';
import { computerColor } from './seats.ts';

export interface Filter {
  search: string;
  /** `played`, `imported`, what `fromSource` gives, or empty for all. */
  from: string;
  /** A key of `RESULTS`, or empty for any. */
  result: string;
  page: number;
}

const winnerOf = ({ ending }: Entry) => ending.result?.winner;

/** Undefined unless the game was against the computer, and someone won it. */
function hasComputerWon(entry: Entry) {
  const computer = entry.saved && computerColor(entry.saved.seats);
  return computer && winnerOf(entry) ? winnerOf(entry) === computer : undefined;
}

export const RESULTS = new Map<string, { label: string; test: (entry: Entry) => boolean }>([
  ['won', { label: 'You won', test: (entry) => hasComputerWon(entry) === false }],
  ['lost', { label: 'You lost', test: (entry) => hasComputerWon(entry) === true }],
  ['black', { label: 'Black won', test: (entry) => winnerOf(entry) === 'black' }],
  ['white', { label: 'White won', test: (entry) => winnerOf(entry) === 'white' }],
  ['drawn', { label: 'Drawn', test: (entry) => winnerOf(entry) === null }],
  ['unfinished', { label: 'Unfinished', test: ({ ending }) => !ending.result }],
]);

export const fromSource = (source: string) => `:${source}`;

function isFrom({ imported }: Entry, from: string) {
  if (!imported) return from === 'played';
  return from === 'imported' || from === fromSource(imported.source);
}

export function applyFilter(entries: Entry[], { search, from, result }: Omit<Filter, 'page'>) {
  const matches = matcher(search);
  const hasResult = RESULTS.get(result)?.test ?? (() => true);
  return entries.filter(
    (entry) => (!from || isFrom(entry, from)) && hasResult(entry) && matches(entry),
  );
}

export function filterIn(query: URLSearchParams): Filter {
  const result = query.get('result') ?? '';
  return {
    search: query.get('search') ?? '',
    from: query.get('from') ?? '',
    result: RESULTS.has(result) ? result : '',
    page: Number(query.get('page') ?? 1),
  };
}

export function libraryAddress({ page = 1, ...fields }: Partial<Filter>): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  if (page > 1) query.set('page', String(page));
  return query.size > 0 ? `#/games?${query}` : '#/games';
}

/** Newest first, and the games of one import in their files' order. */
export function byRecency(a: Entry, b: Entry): number {
  if (a.time !== b.time || !a.imported || !b.imported) return b.time - a.time;
  if (a.imported.source === b.imported.source) return a.imported.number - b.imported.number;
  return a.imported.source < b.imported.source ? -1 : 1;
}
