/** Links that hold a game in their fragment, which browsers send to no server. */

import type { Found, FullGame, Records } from './records.ts';

/** The link that opens a game after `at` moves. */
export function linkTo(records: Records, full: FullGame, at: number): string {
  const page = `${location.origin}${location.pathname}`;
  const move = at < full.game.moves.length ? `&at=${at}` : '';
  return `${page}#/game?${records.linkQuery(full)}${move}`;
}

type Linked = Partial<Found> & { notes: string[]; at?: number };

/** Reads what follows the `?`. */
export function readLink(records: Records, query: URLSearchParams): Linked {
  // The reader's own words for this are about other sites' links.
  if (!query.has('moves') && !query.has('start')) return { fault: 'it holds no game', notes: [] };
  const at = query.get('at') ?? '';
  return { ...records.readLink(`${query}`), at: /^\d+$/.test(at) ? Number(at) : undefined };
}

/** Notes the move on show in the address, so that Back returns to it. */
export function rememberMove(at: number) {
  history.replaceState(null, '', `${location.hash.replace(/&at=\d*/, '')}&at=${at}`);
}

/** Some messengers take no more than this in one message. */
const SAFE_LENGTH = 2000;

export function adviceOn(link: string): string {
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname))
    return 'This address opens only on this computer. Elsewhere, paste the link into Outflank’s import.';
  if (link.length > SAFE_LENGTH)
    return 'The comments make this link long, and a messenger may cut it off. A file is safer.';
  return 'The link itself holds everything. Nothing is uploaded, and no server sees the moves.';
}
