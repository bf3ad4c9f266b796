import {
  FIRST_RATING,
  type Rating,
  ROUNDS,
  type Round,
  RUNS,
  ratingHistory,
} from '../model/puzzle-rating.ts';
import { Ledger } from './ledger.svelte.ts';

/** The first try at each puzzle, and the rating that they add up to. */
export class PuzzleRounds extends Ledger<Round> {
  readonly history = $derived(ratingHistory(this.all));
  readonly now: Rating = $derived(this.history.at(-1) ?? FIRST_RATING);

  constructor() {
    super(ROUNDS);
  }

  of(puzzle: number) {
    return this.entries[puzzle];
  }

  /** A later try at the same puzzle is ignored, even if the clock has been put back. */
  async record(round: Omit<Round, 'at'>) {
    if (!this.of(round.puzzle)) await this.put({ [round.puzzle]: { ...round, at: Date.now() } });
  }
}

export const puzzleRounds = new PuzzleRounds();
export const puzzleRuns = new Ledger(RUNS);
