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
addEventListener('hashchange', () => {
  address = readAddress();
});

export const currentAddress = () => address;

export function goTo(hash: string) {
  location.hash = hash;
}
