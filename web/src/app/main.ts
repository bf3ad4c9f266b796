import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/layout.css';
import { mount } from 'svelte';
import { engineModule, modelFile } from '../services/engine/download.svelte.ts';
import { session } from '../state/session.svelte.ts';
import { loadAllWords, t } from '../text/words.ts';
import { guardDoubleTaps } from '../ui/double-tap.ts';
import Failure from '../ui/Failure.svelte';
import { keepFocus } from '../ui/focus.ts';
import initRules from '../wasm/rules/outflank.js';
import App from './App.svelte';
import { late } from './late.svelte.ts';
import NoWebAssembly from './NoWebAssembly.svelte';
import { followTheme } from './theme.svelte.ts';

/** Fetches everything else, most urgent first. What fails here is tried again when needed. */
async function loadTheRest() {
  // The first plural or number loads the language's rules, which would slow the first move.
  t('game-move', { name: '', square: '', flips: 2 });
  await engineModule.get().catch(() => {});
  await loadAllWords().catch(() => {});
  import('./YourTurn.svelte').then((file) => (late.YourTurn = file.default)).catch(() => {});
  await modelFile.get().catch(() => {});
  const offline = await import('../state/offline.svelte.ts').catch(() => {});
  await offline?.storeForOffline();
  const reviews = await import('../state/reviewer.svelte.ts').catch(() => {});
  await reviews?.reviewInBackground();
}

async function start() {
  await initRules();
  await session.restore();
  guardDoubleTaps();
  keepFocus();
  mount(App, { target: document.body });
  // Leaves the first frames and the fonts a clear road.
  setTimeout(loadTheRest, 300);
}

followTheme();
if (typeof WebAssembly === 'undefined') mount(NoWebAssembly, { target: document.body });
else start().catch((error: unknown) => mount(Failure, { target: document.body, props: { error } }));
