/** What is to be said, before it is worded. Workers and stored records hold these, never words. */

/** A list is joined as the language does it, and a message within a message is worded first. */
export type Argument = string | number | readonly string[] | Message;
export type Arguments = Readonly<Record<string, Argument>>;

export interface Message {
  /** An id in `locales/`. */
  id: string;
  args?: Arguments;
}

export const message = (id: string, args?: Arguments): Message => (args ? { id, args } : { id });

/** A failure that the player will be told of. */
export class Fault extends Error {
  readonly reason: Message;

  constructor(id: string, args?: Arguments) {
    super(id);
    this.reason = message(id, args);
  }
}

const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'id' in value && typeof value.id === 'string';

/** The cause of anything thrown. Rust and the workers throw bare messages. */
export function messageOf(error: unknown): Message {
  if (error instanceof Fault) return error.reason;
  if (isMessage(error)) return error;
  return message('app-other-cause', {
    text: error instanceof Error ? error.message : String(error),
  });
}
