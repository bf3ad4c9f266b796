/** The whole link to one of the page's addresses. */
export const linkAt = (hash: string) => `${location.origin}${location.pathname}${hash}`;

/** Whether such a link opens only on this computer. */
export const isServedLocally = () => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
