/** Tells this tab, and the others, which games have been written or deleted. */

export interface Change {
  store: 'games' | 'imports' | 'bin';
  ids: string[];
}

type Listener = (change: Change, isFromOtherTab: boolean) => void;

const channel = new BroadcastChannel('outflank.games');
const listeners: Listener[] = [];
let version = $state(0);

function spread(change: Change, isFromOtherTab: boolean) {
  for (const listener of listeners) listener(change, isFromOtherTab);
  version += 1;
}

channel.onmessage = ({ data }: MessageEvent<Change>) => spread(data, true);

export function announceChange(change: Change) {
  if (change.ids.length === 0) return;
  spread(change, false);
  channel.postMessage(change);
}

export function onChange(listener: Listener) {
  listeners.push(listener);
}

/** A reactive count that rises whenever the library changes, in any tab. */
export const libraryVersion = () => version;
