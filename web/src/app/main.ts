import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/layout.css';
import { mount } from 'svelte';
import { engineModule, knowledge } from '../services/engine/download.svelte.ts';
import { storeForOffline } from '../state/offline.svelte.ts';
import { session } from '../state/session.svelte.ts';
import Failure from '../ui/Failure.svelte';
import initRules from '../wasm/rules/outflank.js';
import App from './App.svelte';

/** Fetches everything else, most urgent first. What fails here is tried again when needed. */
async function loadTheRest() {
  await engineModule.get().catch(() => {});
  await knowledge.get().catch(() => {});
  await storeForOffline();
}

async function start() {
  await initRules();
  await session.restore();
  mount(App, { target: document.body });
  // Leaves the first frames and the fonts a clear road.
  setTimeout(loadTheRest, 300);
}

start().catch((error: unknown) => mount(Failure, { target: document.body, props: { error } }));
