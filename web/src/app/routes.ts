/** Every address that the page answers: `#/NAME` opens the route of that name. */

import type { Component } from 'svelte';
import Play from '../screens/play/Play.svelte';
import type { ScreenProps } from '../state/router.svelte.ts';
import { loadAllWords } from '../text/words.ts';

type ScreenFile = { default: Component<ScreenProps> | Component<Record<string, never>> };

export interface Route {
  title: string;
  /** A screen that is not in the menu is reached by links alone. */
  inMenu?: boolean;
  load(): Promise<ScreenFile>;
}

/** A screen that is fetched when it is first wanted, with the words that it needs. */
const later = (load: () => Promise<ScreenFile>) => async () => {
  await loadAllWords();
  return load();
};

export const routes = new Map<string, Route>(
  Object.entries({
    play: { title: 'Play', inMenu: true, load: async () => ({ default: Play }) },
    puzzles: {
      title: 'Puzzles',
      inMenu: true,
      load: later(async () => (await import('../screens/learn/open.ts')).openPuzzles()),
    },
    lessons: {
      title: 'Lessons',
      inMenu: true,
      load: later(async () => (await import('../screens/learn/open.ts')).openLessons()),
    },
    analysis: {
      title: 'Analysis',
      inMenu: true,
      load: later(() => import('../screens/analysis/AnalysisScreen.svelte')),
    },
    games: {
      title: 'Games',
      inMenu: true,
      load: later(() => import('../screens/library/Games.svelte')),
    },
    review: { title: 'Review', load: later(() => import('../screens/review/ReviewScreen.svelte')) },
    game: { title: 'Shared game', load: later(() => import('../screens/link/LinkScreen.svelte')) },
  }),
);

/** A component that declares no props ignores the ones that it is given. */
export const contentOf = async (route: Route) =>
  (await route.load()).default as Component<ScreenProps>;

export const menu = [...routes].flatMap(([name, { title, inMenu }]) =>
  inMenu ? [{ name, title }] : [],
);
