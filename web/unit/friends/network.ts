/** A room's server in a few lines, behind connections that fail in every way that a socket can. */

import { readMoves, recordOf, replay } from '../../src/model/rules.ts';

/** Mulberry32. */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Network {
  events = [];
  moves = [];
  offer = null;
  /** The chance that any one message meets with each kind of mishap. */
  mishaps = 0;
  isDown = false;
  /** If set, every connection is refused with this. */
  refusal;
  dialled = 0;
  #tokens = new Map([['host-token', 'host']]);
  #carriedOut = new Set();
  #peers = new Set();
  #random;

  constructor(seed = 1) {
    this.#random = seeded(seed);
    this.append({ type: 'created', name: 'Ann', color: 'black', start: 'usual', clock: null });
  }

  get transcript() {
    return this.moves.join('');
  }

  append(event) {
    this.events.push({ n: this.events.length + 1, at: Date.now(), ...event });
    for (const peer of this.#peers) this.#update(peer);
  }

  /** As `kill -9` does: the log stays, and the connections go. */
  restart() {
    for (const peer of this.#peers) peer.cut();
    this.#peers.clear();
  }

  dial = (listener) => {
    this.dialled += 1;
    let [isOpen, isSilent] = [true, false];
    const tell = (news) => isOpen && news();
    const peer = {
      cut() {
        isSilent = true;
        setTimeout(() => tell(listener.lost), 10);
      },
    };
    /** Messages keep their order, but come late or never. Connections overtake each other. */
    const pipe = () => {
      let due = 0;
      const carry = (deliver) => {
        if (this.#isUnlucky()) isSilent = true;
        if (this.#isUnlucky()) peer.cut();
        if (isSilent) return;
        due = Math.max(
          due,
          Date.now() + Math.ceil(this.#random() * (this.#isUnlucky() ? 9000 : 80)),
        );
        setTimeout(deliver, due - Date.now());
      };
      return carry;
    };
    const [up, down] = [pipe(), pipe()];
    peer.reply = (reply) => down(() => tell(() => listener.heard(JSON.stringify(reply))));
    if (this.isDown) peer.cut();
    else down(() => tell(listener.opened));
    return {
      send: (text) => {
        for (let copies = this.#isUnlucky() ? 2 : 1; copies > 0; copies--)
          up(() => this.isDown || this.#serve(peer, JSON.parse(text)));
      },
      close: () => {
        isOpen = false;
        this.#peers.delete(peer);
      },
    };
  };

  #isUnlucky() {
    return this.#random() < this.mishaps;
  }

  #update(peer) {
    const { you = null, told } = peer;
    const present = { host: true, guest: true };
    const events = this.events.slice(told);
    peer.reply({ type: 'update', room: 'R', you, events, offer: this.offer, present, clock: null });
    peer.told = this.events.length;
  }

  #serve(peer, { id, ...request }) {
    if (this.refusal) return peer.reply({ type: 'refused', ...this.refusal });
    if (request.type === 'ping') return peer.reply({ type: 'pong' });
    if (request.type === 'open') {
      Object.assign(peer, { you: this.#tokens.get(request.token), told: request.after });
      this.#peers.add(peer);
      return this.#update(peer);
    }
    const unavailable = { type: 'refused', id, code: 'unavailable', args: { retry: 300 } };
    if (this.#isUnlucky()) return peer.reply(unavailable);
    const key = JSON.stringify([peer.you, request]);
    const code = this.#carriedOut.has(key) ? undefined : this.#carryOut(peer, request);
    if (code) return peer.reply({ type: 'refused', id, code });
    this.#carriedOut.add(key);
    peer.reply(this.#isUnlucky() ? unavailable : { type: 'done', id });
  }

  /** Gives the code of a refusal, if there is one. */
  #carryOut(peer, { type, after, token, square, kind, accept }) {
    if (type === 'join') return this.#join(peer, token);
    const by = peer.you;
    if (!by) return 'not-seated';
    if (after !== this.events.length) return 'stale';
    if (type === 'move') return this.#move(by, square);
    if (type === 'offer') {
      if (this.offer) return 'not-now';
      this.offer = { by, kind };
      return this.append({ type: 'offered', by, kind });
    }
    if (type === 'resign')
      return this.append({
        type: 'ended',
        reason: 'resigned',
        winner: by === 'host' ? 'guest' : 'host',
      });
    const { offer } = this;
    if (!offer) return 'not-now';
    this.offer = null;
    if (!accept) return this.append({ type: 'declined', by, kind: offer.kind });
    const color = offer.by === 'host' ? 'black' : 'white';
    this.moves.length = Math.max(
      0,
      this.#view().turns.findLastIndex((turn) => turn.color === color),
    );
    return this.append({ type: 'taken-back', moves: this.moves.length });
  }

  #join(peer, token) {
    if (this.#tokens.size > 1 && !this.#tokens.has(token)) return 'seat-taken';
    peer.you = 'guest';
    if (this.#tokens.has(token)) return this.#update(peer);
    this.#tokens.set(token, 'guest');
    this.append({ type: 'joined', name: 'Bo' });
    return this.append({ type: 'started', game: 1, black: 'host', opening: [] });
  }

  #move(by, square) {
    const { now } = this.#view();
    if (now.turn !== (by === 'host' ? 'black' : 'white')) return 'not-your-turn';
    if (!now.legal.some((move) => move.square === square)) return 'illegal-move';
    this.moves.push(square);
    this.offer = null;
    this.append({ type: 'moved', by, square, spent: 0, left: null });
    if (this.#view().result) this.append({ type: 'ended', reason: 'counted', winner: null });
    return undefined;
  }

  #view() {
    return replay(recordOf(readMoves(this.transcript)));
  }
}
