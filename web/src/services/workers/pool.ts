/** The one way to call a worker. A pool of one is a single worker with a queue. */

import { type Remote, wrap } from 'comlink';
import { Fault } from '../../text/message.ts';
import type { Report } from './serve.ts';

export interface TaskOptions<Progress = never> {
  /** Aborting ends the task at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears what the worker passes to `report`. If it throws, that ends the task. */
  onProgress?: (progress: Progress) => void;
  /** For work that nobody is waiting on. It never delays other tasks. */
  background?: boolean;
}

interface Member<Api> {
  worker: Worker;
  api: Remote<Api>;
  retirement?: ReturnType<typeof setTimeout>;
}

interface Turn {
  background: boolean;
  begin(): void;
}

/** How long a spare worker keeps its memory. */
const SPARE_MS = 20_000;

export class Pool<Api> {
  readonly size: number;
  readonly #spawn: () => Worker;
  readonly #idle: Member<Api>[] = [];
  readonly #waiting = new Set<Turn>();
  readonly #running = new Set<Turn>();

  constructor(spawn: () => Worker, size = 1) {
    this.#spawn = spawn;
    this.size = size;
  }

  /**
   * Gives `task` a worker to itself. A worker keeps its state from task to task, and `api` is the
   * same object for as long as it does. One that fails or is stopped is replaced.
   */
  async run<Result, Progress = never>(
    task: (api: Remote<Api>) => Promise<Result>,
    options: TaskOptions<Progress> = {},
  ): Promise<Result> {
    const turn = await this.#awaitTurn(options);
    try {
      options.signal?.throwIfAborted();
      const member = this.#idle.pop() ?? this.#hire();
      clearTimeout(member.retirement);
      const result = await attend(member, task, options);
      this.#rest(member);
      return result;
    } finally {
      this.#running.delete(turn);
      this.#advance();
    }
  }

  /** Frees the memory of every worker that has no task. */
  dismissIdle() {
    for (const { worker } of this.#idle.splice(0)) worker.terminate();
  }

  #hire(): Member<Api> {
    const worker = this.#spawn();
    return { worker, api: wrap<Api>(worker) };
  }

  #rest(member: Member<Api>) {
    this.#idle.push(member);
    member.retirement = setTimeout(() => {
      const place = this.#idle.indexOf(member);
      if (place < 0 || this.#idle.length === 1) return;
      this.#idle.splice(place, 1);
      member.worker.terminate();
    }, SPARE_MS);
  }

  #awaitTurn({ signal, background = false }: TaskOptions) {
    return new Promise<Turn>((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        this.#waiting.delete(turn);
        reject(signal?.reason);
      };
      const begin = () => {
        signal?.removeEventListener('abort', leave);
        resolve(turn);
      };
      const turn = { background, begin };
      signal?.addEventListener('abort', leave);
      this.#waiting.add(turn);
      this.#advance();
    });
  }

  #advance() {
    const urgentFirst = [...this.#waiting].sort((a, b) => +a.background - +b.background);
    for (const turn of urgentFirst) {
      // Rather than wait behind background work alone, a task gets one worker beyond the size.
      const mayExceed = !turn.background && [...this.#running].every((it) => it.background);
      if (this.#running.size >= this.size && !mayExceed) return;
      this.#waiting.delete(turn);
      this.#running.add(turn);
      turn.begin();
    }
  }
}

/** A busy worker reads no messages, so the only way to stop it is to end it. */
async function attend<Api, Result, Progress>(
  { worker, api }: Member<Api>,
  task: (api: Remote<Api>) => Promise<Result>,
  { signal, onProgress }: TaskOptions<Progress>,
): Promise<Result> {
  const listening = new AbortController();
  const whileRunning = { signal: listening.signal };
  try {
    return await new Promise<Result>((resolve, reject) => {
      const hear = ({ data }: MessageEvent<Partial<Report>>) => {
        try {
          if ('progress' in data) onProgress?.(data.progress as Progress);
        } catch (error) {
          reject(error);
        }
      };
      signal?.addEventListener('abort', () => reject(signal.reason), whileRunning);
      worker.addEventListener('error', () => reject(new Fault('app-worker-stopped')), whileRunning);
      worker.addEventListener('message', hear, whileRunning);
      task(api).then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}
