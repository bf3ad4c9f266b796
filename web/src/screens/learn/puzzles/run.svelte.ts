/** A timed run: one move for each puzzle, against a clock that stands still when the board is away. */

import { describe, play, type Square, type Turn } from '../../../model/rules.ts';
import { puzzleRuns } from '../../../state/puzzle-rating.svelte.ts';
import { ONE_ANSWER, type Puzzle } from './puzzles.ts';
import { solver } from './solver.ts';

/** The longer one leaves time to read the board square by square. */
export const RUN_MINUTES = [3, 15] as const;
export const PENALTY_SECONDS = 10;

const FIRST_RATING = 400;
const RATING_STEP = 45;
/** Each puzzle is drawn from this many of about the right rating. */
const CHOICES = 30;
/** A longer ending cannot be counted against the clock. */
const LONGEST_ENDING = 6;
/** How long a right move, and a wrong one with its answer, stay on the board. */
const SHOWN_MS = { right: 500, wrong: 1500 };
const TICK_MS = 200;

const POOL = ONE_ANSWER.filter((it) => it.kind === 'midgame' || it.empties <= LONGEST_ENDING);

export const bestScore = (minutes: number) =>
  puzzleRuns.all.reduce(
    (best, run) => (run.minutes === minutes ? Math.max(best, run.score) : best),
    0,
  );

export interface Result {
  puzzle: Puzzle;
  turn: Turn;
  isRight: boolean;
}

export class Run {
  readonly minutes: number;
  readonly bestBefore: number;
  phase = $state<'choosing' | 'showing' | 'paused' | 'over'>('paused');
  results = $state.raw<Result[]>([]);
  puzzle: Puzzle;
  #msLeft: number;
  #lastTick = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly score = $derived(this.results.filter(({ isRight }) => isRight).length);

  constructor(minutes: number) {
    this.minutes = minutes;
    this.bestBefore = bestScore(minutes);
    this.#msLeft = $state(minutes * 60_000);
    this.puzzle = $state.raw(this.#draw());
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil(this.#msLeft / 1000));
  }

  get player() {
    return describe(this.puzzle.position).turn ?? 'black';
  }

  resume() {
    clearTimeout(this.#timer);
    if (this.#msLeft <= 0) return this.end();
    if (this.results.at(-1)?.puzzle === this.puzzle) this.puzzle = this.#draw();
    this.phase = 'choosing';
    this.#lastTick = performance.now();
    this.#tick();
  }

  pause() {
    if (this.phase === 'over') return;
    this.#stopClock();
    this.phase = 'paused';
  }

  play(square: Square) {
    if (this.phase !== 'choosing') return;
    this.#stopClock();
    if (this.#msLeft <= 0) return this.end();
    const { puzzle } = this;
    const isRight = square === puzzle.answer;
    this.results = [...this.results, { puzzle, turn: play(puzzle.position, square), isRight }];
    // Its answer is now known, so it must never be rated.
    solver.recordTry(puzzle, isRight, 'run');
    if (!isRight) this.#msLeft -= PENALTY_SECONDS * 1000;
    this.phase = 'showing';
    this.#timer = setTimeout(() => this.resume(), SHOWN_MS[isRight ? 'right' : 'wrong']);
  }

  /** A run that is left early keeps the score that it had. */
  end() {
    if (this.phase === 'over') return;
    this.#stopClock();
    this.phase = 'over';
    if (this.results.length)
      puzzleRuns.add({ at: Date.now(), minutes: this.minutes, score: this.score });
  }

  #stopClock() {
    clearTimeout(this.#timer);
    if (this.phase !== 'choosing') return;
    const now = performance.now();
    this.#msLeft -= now - this.#lastTick;
    this.#lastTick = now;
  }

  #tick() {
    this.#stopClock();
    if (this.#msLeft <= 0) this.end();
    else this.#timer = setTimeout(() => this.#tick(), TICK_MS);
  }

  #draw() {
    const aim = FIRST_RATING + RATING_STEP * this.score;
    const used = new Set(this.results.map(({ puzzle }) => puzzle));
    const nearest = POOL.filter((puzzle) => !used.has(puzzle)).sort(
      (a, b) => Math.abs(a.rating - aim) - Math.abs(b.rating - aim),
    );
    return nearest[Math.floor(Math.random() * CHOICES)] as Puzzle;
  }
}
