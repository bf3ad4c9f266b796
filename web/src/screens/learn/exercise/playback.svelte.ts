import { type Position, readMoves, recordOf, replay, type Turn } from '../../../model/rules.ts';
import { playSound } from '../../../ui/sound.ts';
import { PAUSE_MS } from './attempt.svelte.ts';

/** A long line is played faster, so as to take no longer than this. */
const LONGEST_MS = 6000;

/** A board that plays its way to any line from one start, a move at a time. */
export class Playback {
  turns = $state.raw<Turn[]>([]);
  isPlaying = $state(false);

  readonly #start: Position;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(start: Position, line: string) {
    this.#start = start;
    this.turns = this.#turnsOf(line);
  }

  get position() {
    return this.turns.at(-1)?.after ?? this.#start;
  }

  goTo(line: string) {
    this.stop();
    const goal = this.#turnsOf(line);
    const parting = this.turns.findIndex(({ square }, at) => square !== goal[at]?.square);
    if (parting >= 0) this.turns = this.turns.slice(0, parting);
    const pause = Math.min(PAUSE_MS, LONGEST_MS / (goal.length - this.turns.length));
    const carryOn = () => {
      this.isPlaying = this.turns.length < goal.length;
      if (this.isPlaying) this.#timer = setTimeout(advance, pause);
    };
    const advance = () => {
      const turn = goal[this.turns.length];
      if (turn) this.turns = [...this.turns, turn];
      if (turn && pause === PAUSE_MS) playSound(turn.flips.length);
      carryOn();
    };
    // After taking moves back, show where the lines part before playing on.
    if (parting >= 0) carryOn();
    else advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #turnsOf(line: string) {
    return replay(recordOf(readMoves(line), this.#start)).turns;
  }
}
