import type { Refusal } from '../../services/rooms/protocol.ts';
import { type Message, message } from '../../text/message.ts';

const KNOWN = [
  'bad-name',
  'bad-clock',
  'no-room',
  'seat-taken',
  'cancelled',
  'not-seated',
  'not-your-turn',
  'illegal-move',
  'game-over',
  'stale',
  'not-now',
  'room-full',
  'too-large',
  'too-fast',
  'too-many-connections',
  'too-many-rooms',
  'unavailable',
];

/** A later server may have codes of which this page knows nothing. */
export function refusalOf({ code, args }: Refusal): Message {
  if (!KNOWN.includes(code)) return message('friend-other-refusal', { code });
  return message(`friend-refused-${code}`, { limit: args?.limit ?? 0, scope: args?.scope ?? '' });
}
