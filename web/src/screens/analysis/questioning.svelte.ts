import type { Square } from '../../model/rules.ts';
import { Inquiry } from '../../ui/coach/inquiry.svelte.ts';
import { noteHelpAt } from './help.ts';
import type { Step } from './tree.svelte.ts';

/** “Why not here?”: while it is open, choosing a square asks the coach, and plays nothing. */
export class Questioning {
  /** The step whose moves are in question; none while it is closed. */
  step = $state.raw<Step>();
  readonly inquiry = new Inquiry();

  open(step: Step) {
    this.inquiry.clear();
    this.step = step;
  }

  async ask(square: Square) {
    const { step } = this;
    if (step && (await this.inquiry.ask(step.position, square))) await noteHelpAt(step);
  }

  /** Asks about the move that led here, in the position before it. */
  async askAboutLastMove() {
    const { previous, turn } = this.step ?? {};
    if (!turn) return;
    this.step = previous;
    await this.ask(turn.square);
  }

  close() {
    this.inquiry.clear();
    this.step = undefined;
  }
}
