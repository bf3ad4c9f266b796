import { colorName } from '../../model/names.ts';
import type { Square } from '../../model/rules.ts';
import { isSound, lossOf } from '../../model/verdict.ts';
import { passLike } from '../../services/engine/verdicts.ts';
import { type Argument, type Message, message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import { type Commentary, commentOn } from '../../ui/coach/commentary.ts';
import { Inquiry } from '../../ui/coach/inquiry.svelte.ts';
import { boardMarks } from '../../ui/coach/marks.ts';
import { type Reading, type Scene, sceneOf } from '../../ui/coach/reading.svelte.ts';
import type { CoachMark } from '../../wasm/engine/outflank.js';
import type { Review } from './review.svelte.ts';

export interface Outcome {
  number: number;
  /** The move played in the game. */
  square: Square;
  how: 'first' | 'later' | 'shown';
}

function names(argument: Argument, square: string): boolean {
  if (typeof argument !== 'object') return argument === square;
  const parts = 'id' in argument ? Object.values(argument.args ?? {}) : argument;
  return parts.some((part) => names(part, square));
}

/** Why a try fails, unless that would give the answer away. */
function faultOf({ verdict, explanation }: Reading): { cause: Message[]; marks: CoachMark[] } {
  const best = verdict.bestLine[0] as Square;
  const marks = explanation.marks.filter(({ meaning }) => meaning !== 'best');
  if (explanation.cause.some((sentence) => names(sentence, best))) {
    const discs = Math.max(1, Math.round(lossOf(verdict)));
    return { cause: [message('review-retry-misses', { discs })], marks: [] };
  }
  const isTelling = marks.some(({ square }) => square === best);
  return { cause: explanation.cause, marks: isTelling ? [] : marks };
}

/** A player's mistakes, tried again one by one with the answer hidden. */
export class Drill {
  /** Move numbers. The deep pass may change those still to come, but only between two mistakes. */
  numbers = $state.raw<number[]>([]);
  index = $state(0);
  outcomes = $state.raw<Outcome[]>([]);
  readonly #review: Review;
  readonly #inquiry = new Inquiry();
  /** The game's move, as it was judged when its turn came. */
  #mistake = $state.raw<Reading>();
  #tried = $state.raw<Square[]>([]);
  #answer = $state.raw<Reading>();
  #isWanted = (_number: number) => true;

  constructor(review: Review, startAt: number) {
    this.#review = review;
    this.numbers = review.mistakes.map(({ number }) => number);
    this.#begin(Math.max(0, this.numbers.indexOf(startAt)));
  }

  /** Undefined at the end. */
  get number(): number | undefined {
    return this.numbers[this.index];
  }

  /** The good move that was found, or the game's move once the answer has been shown. */
  get answer() {
    return this.#answer;
  }

  get isFound() {
    return !!this.#answer && this.#answer !== this.#mistake;
  }

  get missed(): number[] {
    return this.outcomes.filter(({ how }) => how !== 'first').map(({ number }) => number);
  }

  async attempt(square: Square) {
    const mistake = this.#mistake;
    if (!mistake || this.#answer) return;
    const reading = await this.#inquiry.ask(mistake.turn.before, square, passLike(mistake.verdict));
    if (!reading) return;
    if (isSound(reading.verdict.grade)) {
      reading.show('line', 1);
      this.#settle(reading, this.#tried.length > 1 ? 'later' : 'first');
    } else if (!this.#tried.includes(square)) {
      this.#tried = [...this.#tried, square];
    }
  }

  showAnswer() {
    if (this.#mistake && !this.#answer) this.#settle(this.#mistake, 'shown');
  }

  next() {
    const { number } = this;
    if (!this.#answer || !number) return;
    const later = this.#review.mistakes
      .map((mistake) => mistake.number)
      .filter((other) => other > number && this.#isWanted(other));
    this.numbers = [...this.numbers.slice(0, this.index + 1), ...later];
    this.#begin(this.index + 1);
  }

  /** Starts over, with the mistakes that were not put right at the first try. */
  repeatMissed() {
    const { missed } = this;
    this.#isWanted = (number) => missed.includes(number);
    this.numbers = missed;
    this.outcomes = [];
    this.#begin(0);
  }

  stop() {
    this.#inquiry.clear();
  }

  get marks(): CoachMark[] {
    if (this.#answer) return this.#answer.marks;
    const { reading } = this.#inquiry;
    const crosses = this.#tried.map(
      (square): CoachMark => ({ square, meaning: 'error', label: { id: 'review-mark-tried' } }),
    );
    const evidence = reading ? faultOf(reading).marks : [];
    return [...crosses, ...evidence.filter(({ meaning }) => meaning !== 'error')];
  }

  get scene(): Scene {
    if (this.#answer) return { ...this.#answer.scene, legal: [] };
    const position = this.#mistake?.turn.before ?? this.#review.view.now.position;
    return sceneOf(position, boardMarks(this.marks));
  }

  get comment(): Commentary | undefined {
    const [mistake, answer] = [this.#mistake, this.#answer];
    if (!mistake) return undefined;
    if (!answer) return this.#onTry() ?? this.#prompt(mistake);
    if (!this.isFound) {
      const best = mistake.verdict.bestLine[0] as Square;
      const { cause, better, verdict } = mistake.explanation;
      return {
        headline: t('review-retry-answer', { best }),
        paragraphs: [better, cause, verdict ? [verdict] : []],
      };
    }
    const { cause, better } = answer.explanation;
    const inGame = message('review-retry-in-game', { square: mistake.turn.square });
    return {
      ...commentOn(answer),
      paragraphs: [
        [message('review-retry-found'), ...cause, ...better],
        [inGame, ...mistake.explanation.cause],
      ],
    };
  }

  #prompt({ turn, verdict }: Reading): Commentary {
    const move = { name: colorName(turn.color), square: turn.square, number: this.number ?? 0 };
    return {
      headline: t('review-retry-find'),
      paragraphs: [[message('review-retry-prompt', { ...move, grade: verdict.grade })]],
    };
  }

  #onTry(): Commentary | undefined {
    const { square, reading, failure } = this.#inquiry;
    if (!square) return undefined;
    if (failure)
      return {
        headline: t('review-retry-failed'),
        paragraphs: [[message('review-retry-cause', { cause: failure })]],
      };
    if (!reading) return { headline: t('review-retry-checking', { square }), paragraphs: [] };
    const { headline, grade } = commentOn(reading);
    const paragraphs = [faultOf(reading).cause, [message('review-retry-another')]];
    return { headline, grade, paragraphs };
  }

  #settle(answer: Reading, how: Outcome['how']) {
    const [number, mistake] = [this.number, this.#mistake];
    this.#inquiry.clear();
    this.#answer = answer;
    if (number && mistake)
      this.outcomes = [...this.outcomes, { number, square: mistake.turn.square, how }];
  }

  #begin(index: number) {
    this.#inquiry.clear();
    this.index = index;
    this.#mistake = this.#review.read(this.number ?? 0);
    this.#tried = this.#mistake ? [this.#mistake.turn.square] : [];
    this.#answer = undefined;
  }
}
