/** Where a game with a friend elsewhere is played. A seat's token is no part of it. */

import * as v from 'valibot';
import { Count } from './stored-format.ts';

/** A room's two seats, whose colours change from game to game. */
export const Chair = v.picklist(['host', 'guest']);
export type Chair = v.InferOutput<typeof Chair>;

export const Venue = v.variant('kind', [
  v.object({
    kind: v.literal('link'),
    key: v.string(),
    /** Whether the friend has, or has been sent, the game as it stands. */
    sent: v.boolean(),
    /** Whether a link has come from the friend. Until then ours is an invitation. */
    heard: v.boolean(),
  }),
  /** `game` counts the room's games from 1. A `closed` room has gone from its server. */
  v.object({ kind: v.literal('room'), room: v.string(), game: Count, closed: v.boolean() }),
]);
export type Venue = v.InferOutput<typeof Venue>;
