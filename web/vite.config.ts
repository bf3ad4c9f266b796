import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import guide from './guide/plugin.ts';
import fonts from './tools/fonts.ts';

const offline = VitePWA({
  // The page registers the worker itself, once the board is playable.
  injectRegister: false,
  manifest: {
    name: 'Outflank',
    short_name: 'Outflank',
    description: 'Play Reversi, and get better at it.',
    background_color: '#f4efe4',
    theme_color: '#f4efe4',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*'],
    // Whether there are rooms is for the host to say, each time.
    globIgnores: ['manifest.webmanifest', 'rooms/**'],
    maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
    ignoreURLParametersMatching: [/./],
    // Screens live in the fragment, so every real address is a file.
    navigateFallback: null,
    // A host adds a folder's last slash. Offline, the worker must.
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && /\/guide(\/[\w-]+)?$/.test(url.pathname),
        handler: async ({ url }) => Response.redirect(`${url.pathname}/${url.search}${url.hash}`),
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// On a slow machine this report buries the set-up's own messages.
const QUIET = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative addresses let the site be served from any sub-path.
  base: './',
  plugins: [svelte(), guide(), fonts(), offline],
  // Rewrites `light-dark()` for the older browsers, in development as in the build.
  css: { transformer: 'lightningcss' },
  worker: { format: 'es', rolldownOptions: QUIET },
  server: { fs: { allow: ['.', '../data', '../locales'] } },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: QUIET,
  },
});
