/** The room server, if the page's host is one. */

import * as v from 'valibot';
import { RoomClient, type RoomState } from './client.ts';
import type { Dial, Opening } from './protocol.ts';

const PATIENCE_MS = { probe: 5000, visit: 12_000 };

const address = () => new URL('rooms/v1', location.href);

/** A static host serves a file that says no, so that the browser logs no failure. */
export async function probeRooms(): Promise<'live' | 'none' | 'unreachable'> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS.probe);
    const response = await fetch(address(), { cache: 'no-store', signal });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    const answer: unknown = await response.json().catch(() => undefined);
    return v.is(v.object({ rooms: v.literal(1) }), answer) ? 'live' : 'none';
  } catch {
    return 'unreachable';
  }
}

export const dialServer: Dial = ({ opened, heard, lost }) => {
  const socket = new WebSocket(address().href.replace(/^http/, 'ws'));
  const listening = new AbortController();
  const { signal } = listening;
  socket.addEventListener('open', opened, { signal });
  socket.addEventListener('message', ({ data }) => heard(data), { signal });
  socket.addEventListener('close', lost, { signal });
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      listening.abort();
      socket.close();
    },
  };
};

/** Makes or reads a room, and hangs up. Gives how things stood when it was answered, or gave up. */
export function visitRoom(opening: Opening): Promise<RoomState> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      client.close();
      resolve(client.state);
    };
    const timer = setTimeout(finish, PATIENCE_MS.visit);
    const client = new RoomClient(dialServer, opening, {
      changed: ({ connection, trouble }) => (connection === 'live' || trouble) && finish(),
    });
  });
}
