import { describe, type Position, play, type Square, type Turn } from '../../model/rules.ts';
import type { Verdict } from '../../model/verdict.ts';
import type { CoachMark, Explanation, LineStep } from '../../wasm/engine/outflank.js';
import type { BoardMove, Mark } from '../board/types.ts';
import { boardMarks } from './marks.ts';

export type LineName = 'line' | 'bestLine';

/** Props for a board. */
export interface Scene {
  discs: Position;
  last: BoardMove | null;
  marks: Mark[];
  legal: readonly BoardMove[];
}

export const sceneOf = (position: Position, marks: Mark[] = []): Scene => ({
  discs: position,
  last: null,
  marks,
  legal: describe(position).legal,
});

/** A move's explanation, and how far into one of its two lines the reader has stepped. */
export class Reading {
  readonly turn: Turn;
  readonly verdict: Verdict;
  readonly explanation: Explanation;
  /** Null before the move, where the whole explanation is drawn at once. */
  #place = $state.raw<{ line: LineName; moves: number } | null>(null);

  constructor(position: Position, verdict: Verdict, explanation: Explanation) {
    this.turn = play(position, verdict.line[0] as Square);
    this.verdict = verdict;
    this.explanation = explanation;
  }

  /** How many of a line's moves are on the board. */
  movesOf(line: LineName) {
    return this.#place?.line === line ? this.#place.moves : 0;
  }

  show(line: LineName, moves: number) {
    this.#place =
      moves > 0 ? { line, moves: Math.min(moves, this.explanation[line].length) } : null;
  }

  rewind() {
    this.#place = null;
  }

  get step(): LineStep | undefined {
    return this.#place ? this.explanation[this.#place.line][this.#place.moves - 1] : undefined;
  }

  get marks(): CoachMark[] {
    return (this.step ?? this.explanation).marks;
  }

  get scene(): Scene {
    const { step } = this;
    const marks = boardMarks(this.marks);
    if (!step) return sceneOf(this.turn.before, marks);
    const last = { square: step.square, flips: step.flipped };
    return { discs: step.position, last, marks, legal: [] };
  }
}
