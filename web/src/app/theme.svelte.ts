import { settings } from '../state/settings.svelte.ts';

/** Keeps the page, and the browser's bars around it, in the chosen theme. */
export function followTheme() {
  const bars = [...document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')].map(
    (meta) => ({ meta, query: meta.media }),
  );
  $effect.root(() => {
    $effect(() => {
      const { theme } = settings;
      document.documentElement.dataset.theme = theme;
      for (const { meta, query } of bars) {
        // not words
        const chosen = query.includes(theme) ? 'all' : 'not all';
        meta.media = theme === 'system' ? query : chosen;
      }
    });
  });
}
