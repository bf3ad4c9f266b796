/** What has happened in a room that the board does not show. */

import { playerName } from '../../model/names.ts';
import { colorAt, type OfferKind, type RoomEvent, type RoomGame } from '../../model/room.ts';
import type { Seats } from '../../model/seats.ts';
import type { Chair } from '../../model/venue.ts';
import { t } from '../../text/words.ts';

export interface Party {
  played: RoomGame;
  seats: Seats;
  chair: Chair | null;
  isTimed: boolean;
}

const nameAt = ({ played, seats }: Party, chair: Chair) =>
  playerName(seats, colorAt(played, chair));

export function tellOffer(party: Party, { by, kind }: { by: Chair; kind: OfferKind }): string {
  if (by === party.chair) return t('friend-you-offer', { kind });
  return t('friend-offers', { kind, name: nameAt(party, by) });
}

/** The last event, if it needs telling. */
export function tellEvent(party: Party, events: readonly RoomEvent[]): string | undefined {
  const last = events.at(-1);
  if (last?.type === 'taken-back') return t('friend-taken-back');
  if (last?.type === 'started' && party.chair) {
    const color = colorAt(party.played, party.chair);
    if (party.isTimed && party.played.number === 1) return t('clock-start', { you: color });
    return t(party.played.number > 1 ? 'friend-rematch-begun' : 'friend-begun', { color });
  }
  if (last?.type !== 'declined' || last.by === party.chair) return undefined;
  const offer = events.findLast((event) => event.type === 'offered');
  const name = nameAt(party, last.by);
  if (offer?.by === last.by) return t('friend-withdrawn', { name });
  return t('friend-declined', { name, kind: last.kind });
}

export const tellPresence = (party: Party, chair: Chair, isHere: boolean) =>
  t(isHere ? 'friend-is-here' : 'friend-is-away', { name: nameAt(party, chair) });
