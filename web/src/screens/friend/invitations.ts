/** Each way of inviting gives the address of the new game, or throws a `Fault`. */

import { addressOf, roomAddress } from '../../model/friend-game.ts';
import { invited } from '../../model/link-game.ts';
import type { Terms } from '../../model/room.ts';
import { opposite } from '../../model/squares.ts';
import { balancedOpening } from '../../services/openings.ts';
import { visitRoom } from '../../services/rooms/server.ts';
import { keepTicket, newToken } from '../../services/rooms/tickets.ts';
import { friends } from '../../state/friends.svelte.ts';
import { Fault } from '../../text/message.ts';
import { refusalOf } from './refusals.ts';

export async function inviteByLink({ color, start, name }: Terms, friend?: string) {
  const drawn = Math.random() < 0.5 ? 'black' : 'white';
  const you = color === 'random' ? drawn : color;
  const opening = start === 'balanced' ? await balancedOpening() : [];
  const game = invited(you, { [you]: name ?? undefined, [opposite(you)]: friend }, opening);
  await friends.change(game.id, () => game);
  return addressOf(game.venue);
}

export async function inviteToRoom(terms: Terms) {
  const token = newToken();
  const { latest, trouble } = await visitRoom({ type: 'create', token, ...terms });
  if (!latest) throw trouble ? refusalOf(trouble) : new Fault('friend-not-created');
  keepTicket(latest.room, { token, chair: 'host', isOpen: true });
  friends.readInvitations();
  return roomAddress(latest.room);
}
