/**
 * This browser's seats in rooms. They are kept apart from the games, so that no export, backup or
 * link can hold a token; and in localStorage, so that one is saved before it is first sent.
 */

import * as v from 'valibot';
import { itemKeys, readItem, removeItem, writeItem } from '../../lib/web-storage.ts';
import { Count, Time } from '../../model/stored-format.ts';
import { Chair } from '../../model/venue.ts';

const SEAT = 'outflank.seat.';
/** Longer than a server keeps an idle room. */
const KEPT_MS = 400 * 86_400_000;

const Ticket = v.object({
  version: v.literal(1),
  token: v.string(),
  usedAt: Time,
  /** Unknown until the server has granted it. */
  chair: v.optional(Chair),
  /** Whether it is an invitation that nobody has taken yet. */
  isOpen: v.boolean(),
  /** How many of the room's games have ended and been kept. If deleted, they stay deleted. */
  kept: Count,
});
export type Ticket = v.InferOutput<typeof Ticket>;

/** Where storage is blocked, a seat lasts as long as the page. */
const inMemory = new Map<string, Ticket>();

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export function ticketFor(room: string): Ticket | undefined {
  const stored = readItem('localStorage', SEAT + room);
  return v.is(Ticket, stored) ? stored : inMemory.get(room);
}

/** Makes the room's ticket if there is none. */
export function keepTicket(room: string, change: Partial<Ticket> = {}): Ticket {
  const old = ticketFor(room) ?? { version: 1, token: newToken(), isOpen: false, kept: 0 };
  const ticket = { ...old, ...change, usedAt: Date.now() };
  inMemory.set(room, ticket);
  writeItem('localStorage', SEAT + room, ticket);
  return ticket;
}

/** The rooms that wait for a guest. Tickets long unused are cleared on the way. */
export function openInvitations(): { room: string; usedAt: number }[] {
  return itemKeys('localStorage').flatMap((key) => {
    const room = key.slice(SEAT.length);
    const ticket = key.startsWith(SEAT) && ticketFor(room);
    if (!ticket) return [];
    if (ticket.usedAt < Date.now() - KEPT_MS) removeItem('localStorage', key);
    return ticket.isOpen ? [{ room, usedAt: ticket.usedAt }] : [];
  });
}
