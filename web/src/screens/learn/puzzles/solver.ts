/** What the player has done with the puzzles, and which ones suit them next. */

import type { Milestone } from '../../../model/progress.ts';
import type { Round } from '../../../model/puzzle-rating.ts';
import { checksum } from '../../../model/stored-format.ts';
import { type Progress, progressIn } from '../../../state/progress.svelte.ts';
import { type PuzzleRounds, puzzleRounds } from '../../../state/puzzle-rating.svelte.ts';
import { ONE_ANSWER, type Puzzle, WON_ENDINGS, withTheme } from './puzzles.ts';
import { type Theme, themeOfCause } from './themes.ts';

/** The share of puzzles that a player should solve, and how far below their rating that is. */
const SOLVED_SHARE = 0.72;
const EASIER_BY = 165;
/** A rating lags behind its player, so each recent puzzle solved above that share raises the aim. */
const RECENT_ROUNDS = 20;
const POINTS_PER_SOLVE = 100;
/** Each puzzle's distance from that counts as up to this much more, so that paths differ. */
const SCATTER = 120;
/** The kinds take turns, so that a rating does not come to rest on one skill alone. */
const MIX = ['midgame', 'midgame', 'endgame'];

export class Solver {
  /** Put off with “Not now” in this visit. They come last. */
  readonly #passed = new Set<Puzzle>();
  /** Shown under a theme's name in this visit, which gives part of the answer away. */
  readonly #told = new Set<Puzzle>();
  readonly rounds: PuzzleRounds;
  /** By position. */
  readonly progress: Progress;

  constructor(rounds: PuzzleRounds, progress: Progress) {
    this.rounds = rounds;
    this.progress = progress;
  }

  load() {
    return Promise.all([this.rounds.load(), this.progress.load()]);
  }

  isSolved({ position }: Puzzle) {
    return this.progress.isSolved(position);
  }

  /** The first release kept standings but no rounds. */
  hasTried({ number, position }: Puzzle) {
    return Boolean(this.rounds.of(number) ?? this.progress.of(position));
  }

  pass(puzzle: Puzzle) {
    this.#passed.delete(puzzle);
    this.#passed.add(puzzle);
  }

  tellTheme(puzzle: Puzzle) {
    this.#told.add(puzzle);
  }

  modeOf(puzzle: Puzzle): Round['mode'] {
    if (puzzle.kind === 'won') return 'won';
    return this.#told.has(puzzle) || puzzle.isWithdrawn ? 'drill' : 'rated';
  }

  record(puzzle: Puzzle, milestone: Milestone) {
    const wasMissed = this.rounds.of(puzzle.number)?.solved === false;
    return Promise.all([
      this.recordTry(puzzle, milestone === 'solved-unaided', this.modeOf(puzzle)),
      this.progress.record(
        puzzle.position,
        wasMissed && milestone !== 'slipped' ? 'solved' : milestone,
      ),
    ]);
  }

  /** Does nothing unless it is the first. */
  async recordTry(puzzle: Puzzle, solved: boolean, mode: Round['mode']) {
    if (this.hasTried(puzzle)) return;
    const { number, rating, causes } = puzzle;
    await this.rounds.record({ puzzle: number, rating, solved, kinds: causes, mode });
  }

  /** The puzzle to offer after `current`. It stays the same until another round is played. */
  next(theme: Theme | null = null, current?: Puzzle) {
    const due = MIX[this.rounds.all.length % MIX.length];
    const detour = ({ kind }: Puzzle) => (kind === due ? 0 : 5 * SCATTER);
    return this.#bestFirst(withTheme(theme), detour).find((puzzle) => puzzle !== current);
  }

  nextWon(current?: Puzzle) {
    const open = WON_ENDINGS.filter((puzzle) => puzzle !== current && !this.isSolved(puzzle));
    return open.find((puzzle) => !this.#passed.has(puzzle)) ?? open[0];
  }

  /** With `kinds`, puzzles on those causes or their themes come first, unless far off in rating. */
  puzzlesFor({ kinds = [], count }: { kinds?: readonly string[]; count: number }) {
    const themes = new Set(kinds.map(themeOfCause));
    const detour = ({ causes, themes: own }: Puzzle) => {
      if (causes.some((kind) => kinds.includes(kind))) return 0;
      return own.some((theme) => themes.has(theme)) ? SCATTER : 3 * SCATTER;
    };
    return this.#bestFirst(ONE_ANSWER, detour).slice(0, count);
  }

  #aim() {
    const recent = this.rounds.history.slice(-RECENT_ROUNDS);
    const solved = recent.filter(({ puzzle }) => this.rounds.of(puzzle)?.solved).length;
    const form = solved - SOLVED_SHARE * recent.length;
    return this.rounds.now.rating - EASIER_BY + POINTS_PER_SOLVE * form;
  }

  /** New ones, then unsolved ones, then the rest; and among those, the nearest to the player. */
  #bestFirst(pool: Puzzle[], detour: (puzzle: Puzzle) => number = () => 0) {
    const aim = this.#aim();
    const played = this.rounds.all.length;
    const passed = [...this.#passed];
    const ranked = pool.map((puzzle) => ({
      puzzle,
      turn: passed.indexOf(puzzle),
      staleness: Number(this.hasTried(puzzle)) + Number(this.isSolved(puzzle)),
      distance:
        Math.abs(puzzle.rating - aim) +
        detour(puzzle) +
        (checksum(`${played} ${puzzle.position}`) % SCATTER),
    }));
    ranked.sort((a, b) => a.turn - b.turn || a.staleness - b.staleness || a.distance - b.distance);
    return ranked.map(({ puzzle }) => puzzle);
  }
}

export const solver = new Solver(puzzleRounds, progressIn.puzzles);
