/**
 * Looks positions up in the library. It has a worker to itself: the engine's is busy searching,
 * and is replaced whenever a search is stopped.
 */

import type { Remote } from 'comlink';
import type { Entry } from '../../model/entry.ts';
import type { Position } from '../../model/rules.ts';
import type { PlayedMove, Visit } from '../../wasm/engine/outflank.js';
import { engineModule } from '../engine/download.svelte.ts';
import { loadCatalogue } from '../storage/catalogue.ts';
import { Pool } from '../workers/pool.ts';
import type { ExplorerApi } from './worker.ts';

/** Copying this many games to the worker takes the page a few milliseconds. */
const GAMES_A_MESSAGE = 2000;

export interface Findings {
  played: PlayedMove[];
  /** The latest few of those games. */
  latest: (Visit & { entry: Entry })[];
  /** Whether the library holds only games played here, if any. */
  lacksImports: boolean;
}

function newestFirst(a: Entry, b: Entry) {
  const [first, second] = [a.details.date ?? '', b.details.date ?? ''];
  if (first === second) return b.time - a.time;
  return first < second ? 1 : -1;
}

const pool = new Pool<ExplorerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** The library that a worker holds, in the order that it was given. */
const holdings = new WeakMap<Remote<ExplorerApi>, { version: number; entries: Entry[] }>();

async function entriesIn(api: Remote<ExplorerApi>, version: number) {
  const held = holdings.get(api);
  if (held?.version === version) return held.entries;
  const [module, catalogue] = await Promise.all([engineModule.get(), loadCatalogue()]);
  const entries = catalogue.entries.toSorted(newestFirst);
  await api.start(module);
  for (let from = 0; from < entries.length; from += GAMES_A_MESSAGE)
    await api.add(entries.slice(from, from + GAMES_A_MESSAGE).map(({ game }) => game));
  holdings.set(api, { version, entries });
  return entries;
}

/**
 * The library's moves from a position, or nothing if the question was withdrawn while it waited.
 * One that has begun runs on, since stopping the worker would lose the library that it holds.
 */
export const lookUp = (position: Position, version: number, withdrawn: AbortSignal) =>
  pool.run(async (api): Promise<Findings | undefined> => {
    if (withdrawn.aborted) return undefined;
    const entries = await entriesIn(api, version);
    const { played, visits } = await api.lookUp(position);
    const latest = visits.flatMap((visit) => {
      const entry = entries[visit.game];
      return entry ? [{ ...visit, entry }] : [];
    });
    return { played, latest, lacksImports: !entries.some(({ imported }) => imported) };
  });
