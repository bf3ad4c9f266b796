/** A worker's side of a call. */

import { expose, transferHandlers } from 'comlink';
import { messageOf } from '../../text/message.ts';

export interface Report {
  progress: unknown;
}

/** Offers `api` to the page, which calls it through a `Pool`. */
export function serve(api: object) {
  // Copying an error keeps only its text, so failures cross as messages.
  const thrown = transferHandlers.get('throw');
  if (thrown) {
    transferHandlers.set('throw', {
      ...thrown,
      serialize: (box) => thrown.serialize({ value: messageOf((box as { value: unknown }).value) }),
    });
  }
  expose(api);
}

/**
 * Tells the caller how the present task is going. Unlike a proxied callback, this arrives before
 * the task's result, and while the worker is too busy to set up a channel.
 */
export const report = (progress: unknown) => postMessage({ progress } satisfies Report);
