/**
 * The address, and the browser's history. Whatever lies over a screen, such as a dialog, is a layer:
 * it holds an entry of its own at the screen's address, for Back to take, and gives it up on closing.
 */

export interface ScreenProps {
  /** What follows the screen's name: `['12']` for `#/puzzles/12`. */
  path: string[];
  query: URLSearchParams;
}

/** Addresses look like `#/puzzles/12?theme=parity`, which any static host can serve. */
function readAddress() {
  const [path = '', query = ''] = location.hash.replace(/^#\/?/, '').split('?');
  const [screen = 'play', ...rest] = path.split('/').filter(Boolean);
  return { screen, path: rest, query: new URLSearchParams(query) };
}

let address = $state.raw(readAddress());

export const currentAddress = () => address;

/** The open layers, lowest first. */
let layers: { close(): void }[] = [];
/** Going back takes time, and nothing else may touch the history until it is done. */
let isUnwinding = false;
/** What waits for the screen's own entry to be the present one. */
let replacement: string | undefined;
let destination: { url: string; replace: boolean } | undefined;

/** How many layers were open when the present entry was made. */
const depth = (): number => history.state?.layers ?? 0;

/** Brings the history into line with the layers, then does what was waiting for that. */
function settle() {
  if (isUnwinding) return;
  // A restored tab may have kept a layer's entry and nothing before it.
  if (depth() >= history.length) write('replaceState', { layers: 0 });
  if (depth() > layers.length) {
    isUnwinding = true;
    return history.go(layers.length - depth());
  }
  if (depth() === 0) {
    const [noted, next] = [replacement, destination];
    replacement = destination = undefined;
    if (noted) write('replaceState', {}, noted);
    if (next) return visit(next.url, next.replace);
  }
  for (let at = depth(); at < layers.length; at++) write('pushState', { layers: at + 1 });
}

/** The play screen has several addresses. */
const plain = (hash: string) => hash.replace(/^#\/?(play$)?/, '');

/** A visit to the address on show is a visit like any other, but makes no entry. */
function visit(url: string, replace: boolean) {
  const isHere = url.startsWith('#') && plain(url) === plain(location.hash);
  if (!isHere) return replace ? location.replace(url) : location.assign(url);
  history.replaceState(null, '', url);
  dispatchEvent(new Event('hashchange'));
}

function write(how: 'pushState' | 'replaceState', state: object, hash?: string) {
  try {
    history[how]({ ...history.state, ...state }, '', hash);
  } catch {
    // Safari refuses after a hundred in quick succession, as when a key is held down.
  }
}

function closeLayersAbove(count: number) {
  for (const layer of layers.splice(count).reverse()) layer.close();
}

/**
 * Has Back call `close` and stay on the screen, until the returned function is called. Going to
 * another address calls `close` too. It suits an effect: `$effect(() => closeOnBack(cancel))`.
 */
export function closeOnBack(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  settle();
  return () => {
    layers = layers.filter((other) => other !== layer);
    // A layer that opens in this one's place takes over its entry.
    queueMicrotask(settle);
  };
}

function leaveFor(url: string, replace = false) {
  closeLayersAbove(0);
  destination = { url, replace };
  settle();
}

/** With `replace`, Back skips the present address. */
export function goTo(hash: string, { replace = false } = {}) {
  leaveFor(hash.replace(/^#?/, '#'), replace);
}

/** Notes a screen's state in its address, with no new entry and without telling the screen. */
export function replaceAddress(hash: string) {
  replacement = hash;
  settle();
}

addEventListener('popstate', () => {
  if (!isUnwinding) closeLayersAbove(depth());
  isUnwinding = false;
  settle();
});

addEventListener('hashchange', () => {
  replacement = undefined;
  address = readAddress();
  closeLayersAbove(0);
  settle();
});

// Left to the browser, a link in a layer would leave the layer's entry behind it.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href]');
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || link.matches('[target], [download]')) return;
  event.preventDefault();
  leaveFor(link.getAttribute('href') ?? '');
});

// A reload keeps a layer's entry, but not the layer.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) isUnwinding = false;
  settle();
});
