/** Keeps what happens in rooms in the library, whether or not the player is there to see it. */

import { isUnderWay, roomGameId } from '../model/friend-game.ts';
import { colorAt, type RoomGame, savedOf } from '../model/room.ts';
import { replay } from '../model/rules.ts';
import { yourColor } from '../model/seats.ts';
import type { RoomState } from '../services/rooms/client.ts';
import { visitRoom } from '../services/rooms/server.ts';
import { keepTicket, ticketFor } from '../services/rooms/tickets.ts';
import { friends } from './friends.svelte.ts';

/** The room's games that the library holds, latest first. */
export const keptGamesOf = (room: string) =>
  friends.games.filter(({ saved: { venue } }) => venue.kind === 'room' && venue.room === room);

/** Its unfinished game stays, and may now be reviewed. */
export async function keepClosed(room: string) {
  if (ticketFor(room)) keepTicket(room, { isOpen: false });
  friends.readInvitations();
  for (const { id } of keptGamesOf(room).filter(isUnderWay)) {
    await friends.change(id, (old) =>
      old?.venue?.kind === 'room' ? { ...old, venue: { ...old.venue, closed: true } } : undefined,
    );
  }
}

export async function keepRoom(id: string, { room, latest, trouble }: RoomState) {
  if (trouble?.code === 'no-room') return keepClosed(id);
  if (!room) return;
  const ticket = ticketFor(id);
  const chair = latest?.you ?? ticket?.chair;
  if (ticket && chair)
    keepTicket(id, { chair, isOpen: !room.isCancelled && room.games.length === 0 });
  friends.readInvitations();
  const keep = async (played: RoomGame) => {
    const gameId = roomGameId(id, played.number);
    await friends.change(gameId, (old) => {
      // A backup brings a game to a browser that has no seat in its room.
      const you = old ? yourColor(old.seats) : chair && colorAt(played, chair);
      return you && !(old && replay(old.game).result) ? savedOf(id, room, played, you) : undefined;
    });
    return played.isOver && friends.isSaved(gameId);
  };
  const done = await Promise.all(room.games.slice(ticket?.kept).map(keep));
  const gained = [...done, false].indexOf(false);
  if (ticket && chair && gained > 0) keepTicket(id, { kept: ticket.kept + gained });
}

let isCatchingUp = false;

/** Asks after the rooms in which something is awaited, but for one that is on show. */
export async function catchUpWithRooms(shown: () => string | undefined) {
  if (isCatchingUp) return;
  isCatchingUp = true;
  try {
    for (const room of friends.awaitedRooms) {
      if (room === shown()) continue;
      // Without the token, so that the friend is not told of a player who is not looking.
      const state = await visitRoom({ type: 'open', room });
      if (state.connection !== 'live' && state.connection !== 'refused') return;
      await keepRoom(room, state);
    }
  } finally {
    isCatchingUp = false;
  }
}
