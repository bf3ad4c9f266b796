/** Longer text is a collection of games, even if a friend's link is among them. */
const LONGEST_MESSAGE = 2000;

/** The address in a friend's link, which may have been pasted with the rest of their message. */
export function friendAddressIn(text: string): string | undefined {
  const found = text.length <= LONGEST_MESSAGE && text.match(/#\/(friend[/?]\S+|room\/[\w-]+)/g);
  return found && found.length === 1 ? found[0] : undefined;
}
