/** Links that hold a game in their fragment, which browsers send to no server. */

import { isServedLocally, linkAt } from '../../lib/own-address.ts';
import { askedMove } from '../../model/analysis-address.ts';
import { type Message, message } from '../../text/message.ts';
import type { FullGame, Records } from './records.ts';

/** The link that opens a game after `at` moves. */
export function linkTo(records: Records, full: FullGame, at: number): string {
  const move = at < full.game.moves.length ? `&at=${at}` : '';
  return linkAt(`#/game?${records.linkQuery(full)}${move}`);
}

interface Linked {
  full?: FullGame;
  problem?: Message;
  remarks: Message[];
  at?: number;
}

/** Reads what follows the `?`. */
export function readLink(records: Records, query: URLSearchParams): Linked {
  // The reader's own words for this are about other sites' links.
  if (!query.has('moves') && !query.has('start'))
    return { problem: message('link-no-game'), remarks: [] };
  return { ...records.readLink(`${query}`), at: askedMove(query) };
}

/** Some messengers take no more than this in one message. */
const SAFE_LENGTH = 2000;

export function adviceOn(link: string): Message {
  if (isServedLocally()) return message('share-link-local');
  return message(link.length > SAFE_LENGTH ? 'share-link-long' : 'share-link-whole');
}
