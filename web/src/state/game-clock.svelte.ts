/** Runs the clocks of the game in play. It is fetched only for a game that has them. */

import { leftAfter, type Reading } from '../model/clock.ts';
import type { Color, GameRecord, Square } from '../model/rules.ts';
import type { SavedGame } from '../model/saved-game.ts';
import type { Session } from './session.svelte.ts';

/** A stretch of time in which one side's clock runs. */
interface Run {
  /** Any other record, even an equal one from the store, ends the run uncharged. */
  game: GameRecord;
  color: Color;
  since: number;
}

export class GameClock {
  readonly #session: Session;
  #run = $state.raw<Run | null>(null);
  #flag: ReturnType<typeof setTimeout> | undefined;
  /**
   * The stamp under which the player is known to be at the board. A game gets a new one whenever it
   * is read from the store, so a reload, the library and another tab all bring it back paused.
   */
  #attended = $state.raw<SavedGame['stamp']>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Stepping back through a finished game takes no time. */
  get isUnderWay() {
    const { saved, inProgress, isRetracing } = this.#session;
    return saved.clock !== undefined && inProgress && !isRetracing;
  }

  get isPaused() {
    return this.isUnderWay && this.#attended !== this.#session.kept.stamp;
  }

  /** Whose move is timed. A level's never is, and nor is either side's first. */
  get #onTheClock(): Color | null {
    const { saved, view, turn, isComputersTurn } = this.#session;
    const hasMoved = view.turns.slice(saved.game.given).some(({ color }) => color === turn);
    return this.isUnderWay && hasMoved && !isComputersTurn ? turn : null;
  }

  get #running() {
    return this.#run?.game === this.#session.saved.game ? this.#run : null;
  }

  get reading(): Reading {
    const { saved, view } = this.#session;
    const { clock } = saved;
    const left = clock ? leftAfter(clock, clock.times, view.turns) : { black: 0, white: 0 };
    const { turn } = view.now;
    if (clock && turn) left[turn] = Math.max(0, left[turn] - clock.spent);
    return { ...left, running: this.#running?.color ?? null, at: this.#running?.since ?? 0 };
  }

  /** Starts or stops to suit the game. Call it whenever that, `isPaused` or `isHeld` changes. */
  follow(isHeld: boolean) {
    if (!this.isUnderWay) this.resume();
    const color = isHeld || this.isPaused ? null : this.#onTheClock;
    if (color && color === this.#running?.color) return;
    this.#stop();
    if (!color) return;
    this.#run = { game: this.#session.saved.game, color, since: performance.now() };
    this.#awaitFlag();
  }

  pause() {
    this.#stop();
    if (this.isUnderWay) this.#attended = undefined;
  }

  resume() {
    this.#attended = this.#session.kept.stamp;
  }

  /** Makes a move unless the flag fell first, which a late timer may not have noticed. */
  play(square: Square): boolean {
    const isTimed = this.#onTheClock !== null;
    const spent = this.#halt();
    if (!this.#session.turn) return false;
    this.#session.play(square, isTimed ? spent : null);
    return true;
  }

  #rest({ color, since }: Run) {
    return this.reading[color] - Math.round(performance.now() - since);
  }

  #awaitFlag() {
    const run = this.#running;
    if (!run) return;
    const rest = this.#rest(run);
    if (rest > 0) this.#flag = setTimeout(() => this.#awaitFlag(), rest);
    else this.#halt();
  }

  /** Ends any run, and the game too if time is up. Returns the time spent on the move in hand. */
  #halt(): number {
    const run = this.#running;
    const used = run ? this.reading[run.color] - Math.max(0, this.#rest(run)) : 0;
    const spent = (this.#session.saved.clock?.spent ?? 0) + used;
    const isOut = run && used === this.reading[run.color];
    clearTimeout(this.#flag);
    this.#run = null;
    if (isOut) this.#session.loseOnTime(run.color, spent);
    return spent;
  }

  #stop() {
    const wasRunning = this.#running !== null;
    const spent = this.#halt();
    if (wasRunning) this.#session.noteSpent(spent);
  }
}
