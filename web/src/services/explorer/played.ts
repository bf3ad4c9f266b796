/**
 * Looks positions up in the library. It has a worker to itself: the engine's is busy searching,
 * and is replaced whenever a search is stopped.
 */

import type { Entry } from '../../model/entry.ts';
import type { Position } from '../../model/rules.ts';
import type { PlayedMove, Visit } from '../../wasm/engine/outflank.js';
import { engineModule } from '../engine/download.svelte.ts';
import { loadCatalogue } from '../storage/catalogue.ts';
import type { Reply, Request } from './messages.ts';

/** Copying this many games to the worker takes the page a few milliseconds. */
const GAMES_A_MESSAGE = 2000;

export interface Findings {
  played: PlayedMove[];
  /** The latest few of those games. */
  latest: (Visit & { entry: Entry })[];
  /** Whether the library holds only games played here, if any. */
  lacksImports?: boolean;
}

function newestFirst(a: Entry, b: Entry) {
  const [first, second] = [a.details.date ?? '', b.details.date ?? ''];
  if (first === second) return b.time - a.time;
  return first < second ? 1 : -1;
}

/** The library as it stood at one moment. */
class Snapshot {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #filled = this.#fill();
  readonly #waiting: ((reply: Reply) => void)[] = [];
  readonly #failed = new Promise<never>((_, reject) =>
    this.#worker.addEventListener('error', () => reject(new Error('its worker stopped'))),
  );

  constructor() {
    // A worker may fail before anything is asked of it. The next question reports that.
    this.#failed.catch(() => {});
    this.#worker.addEventListener('message', ({ data }) => this.#waiting.shift()?.(data));
  }

  async lookUp(position: Position): Promise<Findings> {
    const entries = await this.#filled;
    this.#send({ kind: 'ask', position });
    const reply = new Promise<Reply>((resolve) => this.#waiting.push(resolve));
    const { played, visits } = await Promise.race([reply, this.#failed]);
    const latest = visits.flatMap((visit) => {
      const entry = entries[visit.game];
      return entry ? [{ ...visit, entry }] : [];
    });
    return { played, latest, lacksImports: !entries.some(({ imported }) => imported) };
  }

  close() {
    this.#worker.terminate();
  }

  async #fill() {
    const [module, catalogue] = await Promise.all([engineModule.get(), loadCatalogue()]);
    const entries = catalogue.entries.toSorted(newestFirst);
    this.#send({ kind: 'start', module });
    for (let from = 0; from < entries.length; from += GAMES_A_MESSAGE) {
      await new Promise((resolve) => setTimeout(resolve));
      const lines = entries.slice(from, from + GAMES_A_MESSAGE).map(({ game }) => game);
      this.#send({ kind: 'add', lines });
    }
    return entries;
  }

  #send(request: Request) {
    this.#worker.postMessage(request);
  }
}

let current: { version: number; snapshot: Snapshot } | undefined;

/** The library's moves from a position. A question about an older `version` is left unanswered. */
export async function lookUp(position: Position, version: number): Promise<Findings> {
  if (current?.version !== version) {
    current?.snapshot.close();
    current = { version, snapshot: new Snapshot() };
  }
  const asked = current;
  try {
    return await asked.snapshot.lookUp(position);
  } catch (error) {
    asked.snapshot.close();
    if (current === asked) current = undefined;
    throw error;
  }
}
