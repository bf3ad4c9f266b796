/** What passes between the page and a room's server. */

import * as v from 'valibot';
import { OfferKind, RoomEvent, type Terms } from '../../model/room.ts';
import { SQUARES } from '../../model/squares.ts';
import { Count } from '../../model/stored-format.ts';
import { Chair } from '../../model/venue.ts';

const Update = v.object({
  type: v.literal('update'),
  room: v.string(),
  you: v.nullable(Chair),
  events: v.array(RoomEvent),
  offer: v.fallback(v.nullable(v.object({ by: Chair, kind: OfferKind })), null),
  present: v.object({ host: v.boolean(), guest: v.boolean() }),
  clock: v.nullable(v.object({ host: v.number(), guest: v.number(), running: v.nullable(Chair) })),
});
export type Update = v.InferOutput<typeof Update>;

const Refusal = v.object({
  type: v.literal('refused'),
  id: v.nullish(Count),
  code: v.string(),
  args: v.nullish(
    v.object({ retry: v.nullish(Count), limit: v.nullish(Count), scope: v.nullish(v.string()) }),
  ),
});
export type Refusal = Pick<v.InferOutput<typeof Refusal>, 'code' | 'args'>;

const Reply = v.variant('type', [
  Update,
  Refusal,
  v.object({ type: v.literal('done'), id: v.nullish(Count) }),
  v.object({ type: v.literal('pong') }),
]);
export type Reply = v.InferOutput<typeof Reply>;

export function readReply(text: unknown): Reply | undefined {
  try {
    return v.parse(Reply, JSON.parse(String(text)));
  } catch {
    // A later protocol may have other replies.
    return undefined;
  }
}

export type Opening =
  ({ type: 'create'; token: string } & Terms) | { type: 'open'; room: string; token?: string };

export const Action = v.variant('type', [
  v.object({ type: v.literal('join'), token: v.string(), name: v.optional(v.string()) }),
  v.object({ type: v.literal('move'), square: v.picklist(SQUARES) }),
  v.object({ type: v.literal('resign') }),
  v.object({ type: v.literal('offer'), kind: OfferKind }),
  v.object({ type: v.literal('answer'), accept: v.boolean() }),
  v.object({ type: v.literal('cancel') }),
]);
export type Action = v.InferOutput<typeof Action>;

/** One connection. Nothing is sent before `opened`, and nothing is reported after `close`. */
export type Dial = (listener: { opened(): void; heard(text: unknown): void; lost(): void }) => {
  send(text: string): void;
  close(): void;
};
