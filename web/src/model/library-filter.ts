/** Which games the library shows. It lives in the address, so that Back returns to the same list. */

import { mainSeats } from './credit.ts';
import { type Entry, isPlayed } from './entry.ts';
import { matcher } from './search.ts';
import { yourColor } from './seats.ts';
import { keyOfSource, type Source, sourceOfKey } from './source.ts';

export interface Filter {
  search: string;
  /** `played`, `imported`, what `fromSource` gives, or empty for all. */
  from: string;
  /** A key of `RESULTS`, or empty for any. */
  result: string;
  page: number;
}

const winnerOf = ({ ending }: Entry) => ending.result?.winner;

function verdictOf(entry: Entry) {
  const [you, winner] = [isPlayed(entry) && yourColor(mainSeats(entry.saved)), winnerOf(entry)];
  return you && winner && (winner === you ? 'won' : 'lost');
}

export const RESULTS = new Map<string, (entry: Entry) => boolean>([
  ['won', (entry) => verdictOf(entry) === 'won'],
  ['lost', (entry) => verdictOf(entry) === 'lost'],
  ['black', (entry) => winnerOf(entry) === 'black'],
  ['white', (entry) => winnerOf(entry) === 'white'],
  ['drawn', (entry) => winnerOf(entry) === null],
  ['unfinished', ({ ending }) => !ending.result],
]);

export const fromSource = (source: Source) => `:${keyOfSource(source)}`;

/** The one source that a filter's `from` asks for, if it does. */
export const sourceIn = (from: string) =>
  from.startsWith(':') ? sourceOfKey(from.slice(1)) : undefined;

function isFrom({ imported }: Entry, from: string) {
  if (!imported) return from === 'played';
  return from === 'imported' || from === fromSource(imported.source);
}

export function applyFilter(entries: Entry[], { search, from, result }: Omit<Filter, 'page'>) {
  const matches = matcher(search);
  const hasResult = RESULTS.get(result) ?? (() => true);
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
  const [first, second] = [keyOfSource(a.imported.source), keyOfSource(b.imported.source)];
  if (first === second) return a.imported.number - b.imported.number;
  return first < second ? -1 : 1;
}
