import type { Entry } from '../../model/entry.ts';
import { gameOf } from '../../model/full-game.ts';
import { type GameRecord, type GameView, replay, type Turn } from '../../model/rules.ts';
import { isPersonAt, type Seating, TWO_PEOPLE } from '../../model/seats.ts';
import { askEngine } from '../../services/engine/client.ts';
import { lookups } from '../../services/engine/lookups.ts';
import { keepVerdict, loadVerdicts, type Verdict } from '../../services/storage/reviews.ts';
import { orReport } from '../../state/storage-health.ts';
import { tellError } from '../../text/words.ts';
import type { ReviewSummary } from '../../wasm/engine/outflank.js';
import { isError } from './grades.ts';

export interface GradedTurn {
  /** The move's number, from 1. */
  number: number;
  turn: Turn;
  verdict: Verdict;
}

/** One game's review, filling in move by move. */
export class Review {
  readonly entry: Entry;
  readonly game: GameRecord;
  /** An imported game is taken as one between two people. */
  readonly seating: Seating;
  readonly view: GameView;
  /** By move; given moves never get one. */
  verdicts = $state.raw<(Verdict | undefined)[]>([]);
  state = $state<'working' | 'stopped' | 'done'>('working');
  failure = $state<string | null>(null);
  summary = $state.raw<ReviewSummary | null>(null);
  #stop: AbortController | undefined;

  constructor(entry: Entry) {
    this.entry = entry;
    this.game = gameOf(entry.game);
    this.seating = entry.saved ?? TWO_PEOPLE;
    this.view = replay(this.game);
  }

  get graded(): GradedTurn[] {
    return this.view.turns.flatMap((turn, index) => {
      const verdict = this.verdicts[index];
      return verdict ? [{ number: index + 1, turn, verdict }] : [];
    });
  }

  /** The mistakes and blunders of whoever is not the computer. */
  get mistakes(): GradedTurn[] {
    return this.graded.filter(
      ({ number, turn, verdict }) =>
        isPersonAt(this.seating, number - 1, turn.color) && isError(verdict.grade),
    );
  }

  get turningPoint(): GradedTurn | undefined {
    const index = this.summary?.turningPoint ?? null;
    return index === null ? undefined : this.graded[index];
  }

  async start() {
    this.#stop?.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.state = 'working';
    this.failure = null;
    try {
      await this.#gradeTheRest(signal);
      const verdicts = this.graded.map(({ verdict }) => verdict);
      this.summary = (await lookups()).summarize(verdicts);
      this.state = 'done';
    } catch (error) {
      if (signal.aborted) return;
      this.failure = tellError(error);
      this.state = 'stopped';
    }
  }

  stop() {
    this.#stop?.abort();
    if (this.state === 'working') this.state = 'stopped';
  }

  async #gradeTheRest(signal: AbortSignal) {
    const { id, game } = this.entry;
    const kept =
      (await orReport(loadVerdicts(id, this.view.turns))) ?? this.view.turns.map(() => undefined);
    this.verdicts = kept.map((verdict, index) =>
      index < game.given ? undefined : (this.verdicts[index] ?? verdict),
    );
    for (const [index, turn] of this.view.turns.entries()) {
      if (index < game.given || this.verdicts[index]) continue;
      const verdict = await askEngine('reviewMove', [turn.before, turn.square], { signal });
      this.verdicts = this.verdicts.with(index, verdict);
      orReport(keepVerdict(id, turn, verdict));
    }
  }
}
