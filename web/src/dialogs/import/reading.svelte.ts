/** What some files turned out to hold, and which of it the player wants. */

import { sealEnding } from '../../model/ending.ts';
import { moveCount } from '../../model/full-game.ts';
import type { Arrival } from '../../model/imported-game.ts';
import { numeral } from '../../model/narration.ts';
import { type Candidate, isKeepable, type Readable } from '../../services/records/candidate.ts';
import { consult } from '../../services/records/exchange.ts';
import type { ReadingPart } from '../../services/records/worker.ts';
import type { Watch } from '../../services/storage/slices.ts';
import { MOST_GAMES } from './limits.ts';

function arrivalOf(candidate: Readable, addedAt: number, given: number | null): Arrival {
  const { source, number, details, fault } = candidate;
  const notes = fault
    ? [...candidate.notes, `only the legal part was kept (${fault})`]
    : candidate.notes;
  const game =
    given === null
      ? candidate.game
      : { ...candidate.game, given: Math.min(given, moveCount(candidate.game)) };
  const ending =
    given === null
      ? candidate.ending
      : sealEnding(game, candidate.ending.last, candidate.ending.result);
  return { addedAt, source, number, game, details, notes, ending };
}

export class Reading {
  readonly candidates: Candidate[] = [];
  /** The files that held games, and those that held WTHOR's names. */
  readonly sources = new Set<string>();
  readonly nameFiles: string[] = [];
  /** What is wrong with a file as a whole, with its name. */
  readonly fileFaults: string[] = [];
  chosen = $state.raw<ReadonlySet<Candidate>>(new Set());
  /** How many first moves were a given opening; null leaves it to each record. */
  given = $state<number | null>(null);

  static async of(files: File[], watch: Watch): Promise<Reading> {
    const reading = new Reading();
    const worker = new Worker(new URL('../../services/records/worker.ts', import.meta.url), {
      type: 'module',
    });
    await consult(worker, files, (part: ReadingPart) => reading.#take(part), watch);
    // The legal part of a faulty game is offered, not assumed, unless it is all that there is.
    const { candidates } = reading;
    reading.choose(
      candidates.filter(({ fault }) => !fault || candidates.length === 1),
      true,
    );
    return reading;
  }

  choose(candidates: Candidate[], isWanted: boolean) {
    const chosen = new Set(this.chosen);
    for (const candidate of candidates.filter(isKeepable)) {
      if (isWanted) chosen.add(candidate);
      else chosen.delete(candidate);
    }
    this.chosen = chosen;
  }

  chooseOnly(candidates: Candidate[]) {
    this.chosen = new Set(candidates.filter((candidate) => this.chosen.has(candidate)));
  }

  arrivals(): Arrival[] {
    const [now, { chosen, given }] = [Date.now(), this];
    return this.candidates
      .filter(isKeepable)
      .filter((candidate) => chosen.has(candidate))
      .map((candidate) => arrivalOf(candidate, now, given));
  }

  #take(part: ReadingPart) {
    if ('names' in part) this.nameFiles.push(part.names);
    else {
      this.fileFaults.push(...part.fileFaults);
      this.candidates.push(...part.candidates);
      for (const { source } of part.candidates) this.sources.add(source);
    }
    if (this.candidates.length > MOST_GAMES)
      throw new Error(`One import takes at most ${numeral(MOST_GAMES)} games, and there are more`);
  }
}
