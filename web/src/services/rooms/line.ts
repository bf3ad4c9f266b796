/** A connection that notices its own death, and dials again. */

import { type Dial, type Reply, readReply } from './protocol.ts';

const QUIET_MS = 8000;
const ANSWER_MS = 5000;
const DIALLING_MS = 10_000;
/** Clocks run once the server is back, so at first no pause is long. */
const PAUSE_MS = { first: 250, early: 1500, late: 10_000 };
const EARLY_TRIES = 60;

interface Listener {
  opened(): void;
  heard(reply: Reply): void;
  lost(): void;
}

export class Line {
  readonly #dial: Dial;
  readonly #listener: Listener;
  #wire: ReturnType<Dial> | undefined;
  #state: 'dialling' | 'quiet' | 'expecting' | 'paused' | 'closed' = 'paused';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(dial: Dial, listener: Listener) {
    this.#dial = dial;
    this.#listener = listener;
    this.wake();
  }

  /** Every request has an answer, so silence after one means a dead connection. */
  send(request: object) {
    if (this.#state === 'quiet') this.#enter('expecting', ANSWER_MS, () => this.drop());
    if (this.#state === 'expecting') this.#wire?.send(JSON.stringify(request));
  }

  /** The connection has been of use, so its loss starts the pauses from the shortest again. */
  succeed() {
    this.#failures = 0;
  }

  /** For when the device may have slept, or changed networks. */
  wake() {
    if (this.#state === 'quiet') this.send({ type: 'ping' });
    if (this.#state !== 'paused') return;
    this.#enter('dialling', DIALLING_MS, () => this.drop());
    this.#wire = this.#dial({
      opened: () => {
        this.#rest();
        this.#listener.opened();
      },
      heard: (text) => {
        this.#rest();
        const reply = readReply(text);
        if (reply) this.#listener.heard(reply);
      },
      lost: () => this.drop(),
    });
  }

  /** Gives up this connection, and dials again after at least `least` milliseconds. */
  drop(least = 0) {
    this.close();
    const longest = this.#failures < EARLY_TRIES ? PAUSE_MS.early : PAUSE_MS.late;
    const pause = Math.min(PAUSE_MS.first * 2 ** this.#failures++, longest);
    // A restarted server must not hear from everyone at the same instant.
    this.#enter('paused', Math.max(least, pause * (0.5 + Math.random() / 2)), () => this.wake());
    this.#listener.lost();
  }

  close() {
    clearTimeout(this.#timer);
    this.#state = 'closed';
    this.#wire?.close();
    this.#wire = undefined;
  }

  #rest() {
    this.#enter('quiet', QUIET_MS, () => this.wake());
  }

  #enter(state: 'dialling' | 'quiet' | 'expecting' | 'paused', ms: number, then: () => void) {
    clearTimeout(this.#timer);
    this.#state = state;
    this.#timer = setTimeout(then, ms);
  }
}
