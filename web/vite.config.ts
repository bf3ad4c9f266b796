import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import guide from './guide/plugin.ts';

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
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
    ignoreURLParametersMatching: [/./],
    // Screens live in the fragment, so every real address is a file.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

// The fonts come in through CSS, which the build's own list of licences does not see.
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const texts = ['@fontsource-variable/figtree', '@fontsource/fraunces'].map((font) =>
      readFileSync(new URL(`node_modules/${font}/LICENSE`, import.meta.url), 'utf8'),
    );
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: texts.join('\n\n') });
  },
};

// On a slow machine this report buries the set-up's own messages.
const QUIET = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative addresses let the site be served from any sub-path.
  base: './',
  plugins: [svelte(), guide(), fontLicences, offline],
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
