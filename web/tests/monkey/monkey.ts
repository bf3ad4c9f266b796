/**
 * Uses the page at random, and checks it after every step. The page's clock stands still unless the
 * monkey moves it, so a double tap is as quick on a slow machine as on a fast one.
 */

import { createHash } from 'node:crypto';
import { Ledger, NOTHING, readGames } from './ledger.ts';
import { installSpy } from './spy.ts';
import { STEPS } from './steps.ts';

/** Long enough for the computer's pause, and for two taps not to be a double tap. */
const STEP_MS = 1000;
const FRAME_MS = 20;
/** How many frames the page has to put the focus somewhere, or to show that it has loaded. */
const PATIENCE = { focus: 25, loading: 2000 };

function diceFor(seed) {
  let count = 0;
  const roll = () =>
    createHash('sha256').update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}

/** What may become of stored games when this control is used. */
function allowedBy({ name, within }) {
  const deletesOne = name === 'Delete' ? 1 : 0;
  return {
    delete: within.startsWith('Delete') ? Infinity : deletesOne,
    takeBack: name === 'Undo',
    emptyBin: /^Empty the bin/.test(within),
  };
}

export class Monkey {
  ledger = new Ledger();
  backups = [];
  /** An account of each step, and the address that it led to. */
  log = [];
  faults = [];
  #errors = [];
  #requests = new Set();

  constructor(context, { seed, isPhone }) {
    Object.assign(this, { context, isPhone, dice: diceFor(seed) });
    context.on('weberror', (error) => this.#errors.push(`threw: ${error.error().message}`));
    context.on(
      'console',
      (it) => it.type() === 'error' && this.#errors.push(`logged: ${it.text()}`),
    );
    context.on('request', (it) => it.resourceType() === 'script' && this.#requests.add(it));
    for (const end of ['requestfinished', 'requestfailed'])
      context.on(end, (request) => this.#requests.delete(request));
  }

  get tabs() {
    return this.context.pages();
  }

  async start() {
    await this.context.addInitScript(installSpy);
    await this.context.clock.install({ time: '2030-01-01' });
    await this.context.clock.pauseAt('2030-01-02');
    await this.openTab();
    await this.#check({ told: 'open the page' });
  }

  async step() {
    await this.page.evaluate((chance) => window.spy.seed(chance), this.dice.roll());
    let step = null;
    while (!step) step = await this.dice.pick(STEPS)(this);
    await this.#check(step);
  }

  async openTab() {
    const page = await this.context.newPage();
    // With a listener, the browser's own file picker stays shut.
    page.on('filechooser', () => {});
    await page.goto('./');
    await this.turnTo(page);
    await this.ready();
  }

  async turnTo(page) {
    this.page = page;
    await page.bringToFront();
  }

  async ready() {
    this.#requests.clear();
    const hasLoaded = async () => (await this.page.locator('main > *').count()) > 0;
    if (!(await this.#within(PATIENCE.loading, hasLoaded, 1))) throw new Error('nothing loads');
  }

  /** Keeps the page's clock going until some work is done. */
  async meanwhile(work) {
    let isDone = false;
    const finished = Promise.allSettled([work]).then(() => {
      isDone = true;
    });
    while (!isDone) await Promise.all([this.context.clock.runFor(FRAME_MS), this.#frame()]);
    await finished;
    return work;
  }

  /** Lets the page finish what it is doing, then lets time pass. Returns what is stored and shown. */
  async settle(milliseconds = STEP_MS) {
    await this.#quiet();
    await this.context.clock.runFor(milliseconds);
    return this.#quiet();
  }

  /** A read of the database is a wait for the page that needs no clock. */
  #frame() {
    return this.page.evaluate(readGames).catch(() => {});
  }

  async #quiet() {
    const look = async () => {
      const inPlay = await this.page.evaluate(() => window.spy.movesInPlay());
      const games = await this.page.evaluate(readGames);
      const changes = await Promise.all(this.tabs.map((it) => it.evaluate('spy.changes()')));
      return JSON.stringify({ ...games, inPlay, changes });
    };
    let [before, now] = ['', await look()];
    for (let tries = 0; tries < 50 && (now !== before || this.#requests.size > 0); tries++)
      [before, now] = [now, await look()];
    return JSON.parse(now);
  }

  async #within(frames, holds, milliseconds = FRAME_MS) {
    for (let frame = 0; frame < frames; frame++) {
      if (await holds()) return true;
      await this.context.clock.runFor(milliseconds);
      await this.#frame();
    }
    return false;
  }

  /** `played` is the moves of a game that the step saw on the board. */
  async #check({ told, target, fault, played = '' }) {
    const number = this.log.length;
    this.log.push(`${number}. ${told}`);
    const stored = await this.settle();
    const faults = [fault, ...this.ledger.faultsIn(stored, target ? allowedBy(target) : NOTHING)];
    for (const shown of [played, stored.inPlay])
      if (shown && ![...stored.kept, ...stored.bin].some(({ moves }) => moves.startsWith(shown)))
        faults.push(`lost: ${shown} was on the board, and is not stored`);
    const hasFocus = () => this.page.evaluate(() => !window.spy.hasLostFocus());
    if (!(await this.#within(PATIENCE.focus, hasFocus))) {
      faults.push('the focus is on the body');
      await this.page.getByRole('main').focus();
    }
    this.log[number] += `  → ${new URL(this.page.url()).hash}`;
    for (const text of [...faults, ...this.#errors.splice(0)].filter(Boolean))
      this.faults.push(`step ${number}, ${told}: ${text}`);
  }
}
