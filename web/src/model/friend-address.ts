/** The address in a friend's link, which may have been pasted with the rest of their message. */
export const friendAddressIn = (text: string) => /#\/(friend[/?]\S+|room\/[\w-]+)/.exec(text)?.[0];
