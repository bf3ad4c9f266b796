/** When each mistake comes back, and what a day's practice holds. All of it follows from the logs. */

import { createEmptyCard, fsrs, type Card as Memory, Rating } from 'ts-fsrs';
import { dateOf, dayOfDate } from '../../../model/days.ts';
import type { Digest, Mistake } from '../../../model/digest.ts';
import type { Entries } from '../../../model/ledger.ts';
import { type Item, isAnswer, type PracticeEvent } from '../../../model/practice-log.ts';
import { describe } from '../../../model/rules.ts';
import { checksum } from '../../../model/stored-format.ts';
import { SYMMETRIES } from '../../../model/symmetry.ts';

/** A day has this many exercises, and more only to leave room for `FEWEST_PUZZLES`. */
const USUAL_LENGTH = 5;
const MOST_MISTAKES = 5;
const FEWEST_PUZZLES = 2;

/** In whole days, and with no chance in it, so that every device reaches the same dates. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 365 });

export interface Card extends Mistake {
  source: 'mistake';
  /** The game's digest, and when it ended. */
  game: { id: string; at: number; day: number };
  /** On how many days it has been answered. */
  seen: number;
  due: number;
}

const idOf = ({ source, key }: Item) => `${source} ${key}`;
export const isSameItem = (a: Item, b: Item) => idOf(a) === idOf(b);

/** Each item's events, oldest first. */
export class History {
  readonly #events = new Map<string, PracticeEvent[]>();

  constructor(log: PracticeEvent[]) {
    const inOrder = log.toSorted(
      (a, b) => a.at - b.at || b.outcome.localeCompare(a.outcome, 'en') || a.day - b.day,
    );
    for (const event of inOrder) this.#events.set(idOf(event), [...this.of(event), event]);
  }

  of(item: Item) {
    return this.#events.get(idOf(item)) ?? [];
  }

  /** The event that dismissed it, unless that has been undone. */
  dismissal(item: Item) {
    const last = this.of(item).findLast(({ outcome }) => /dismissed|restored/.test(outcome));
    return last?.outcome === 'dismissed' ? last : undefined;
  }

  /** Latest first. */
  get dismissals() {
    return this.#each((item) => this.dismissal(item)).reverse();
  }

  /** Only a day's first answer says what was remembered, whatever another tab adds to it. */
  answers(item: Item) {
    const answers = this.of(item).filter(isAnswer);
    return answers.filter(({ day }, at) => answers.slice(0, at).every((it) => it.day < day));
  }

  /** For each item that a day has dealt with, how. */
  doneOn(day: number) {
    return this.#each((item) => {
      const events = this.of(item).filter((event) => event.day === day);
      const dismissal = this.dismissal(item);
      const isPassed = (it: PracticeEvent) => it.outcome === 'skipped' || it === dismissal;
      return events.find(isAnswer) ?? events.find(isPassed);
    });
  }

  #each(pick: (item: Item) => PracticeEvent | undefined) {
    return [...this.#events.values()]
      .flatMap(([item]) => (item && pick(item)) ?? [])
      .sort((a, b) => a.at - b.at);
  }
}

function dueAfter(answers: PracticeEvent[]) {
  const card = answers.reduce<Memory>(
    (before, { day, outcome }) =>
      scheduler.next(before, dateOf(day), outcome === 'found' ? Rating.Good : Rating.Again).card,
    createEmptyCard(dateOf(0)),
  );
  return dayOfDate(card.due);
}

/** One card for each position, from the first game that had it. Dismissed ones are among them. */
export function cardsOf(digests: Entries<Digest>, history: History): Card[] {
  const cards = new Map<string, Card>();
  const games = (Object.entries(digests) as [string, Digest][]).sort(
    ([id, a], [other, b]) => a.at - b.at || id.localeCompare(other, 'en'),
  );
  for (const [id, { at, day, mistakes }] of games) {
    for (const mistake of mistakes.filter(({ key }) => !cards.has(key))) {
      const item = { ...mistake, source: 'mistake' } as const;
      const answers = history.answers(item);
      const due = answers.length > 0 ? dueAfter(answers) : day + 1;
      cards.set(mistake.key, { ...item, game: { id, at, day }, seen: answers.length, due });
    }
  }
  return [...cards.values()];
}

/** As it was played at first, and after that each of the other seven ways in turn. */
export const symmetryOf = ({ key, seen }: Card) =>
  seen === 0 ? 0 : 1 + ((checksum(key) + seen) % (SYMMETRIES - 1));

/** A backup may hold anything. */
function isPlayable({ position, played }: Card) {
  try {
    return describe(position).legal.some(({ square }) => square === played);
  } catch {
    return false;
  }
}

export interface Plan {
  done: PracticeEvent[];
  /** What is left of the day. */
  mistakes: Card[];
  puzzles: number;
}

/**
 * New mistakes, latest game first, take turns with those that have waited longest. What does not
 * fit simply waits, so a day after a month away is as short as any other.
 */
export function planOf(cards: Card[], history: History, day: number): Plan {
  const done = history.doneOn(day);
  const count = (source: Item['source']) => done.filter((it) => it.source === source).length;
  const due = cards.filter(
    (card) =>
      card.due <= day && !history.dismissal(card) && !done.some((it) => isSameItem(it, card)),
  );
  const fresh = due.filter(({ seen }) => seen === 0).sort((a, b) => b.game.at - a.game.at);
  const known = due.filter(({ seen }) => seen > 0).sort((a, b) => a.due - b.due);

  // A day that has been finished stays so, whatever is reviewed or restored afterwards.
  const puzzlesAfter = (mistakes: number) => Math.max(FEWEST_PUZZLES, USUAL_LENGTH - mistakes);
  const isOver = count('puzzle') >= puzzlesAfter(count('mistake'));
  const mistakes: Card[] = [];
  for (let place = count('mistake'); place < MOST_MISTAKES && !isOver; ) {
    const card = place % 2 ? (known.shift() ?? fresh.shift()) : (fresh.shift() ?? known.shift());
    if (!card) break;
    if (!isPlayable(card)) continue;
    mistakes.push(card);
    place += 1;
  }
  const puzzles = puzzlesAfter(count('mistake') + mistakes.length) - count('puzzle');
  return { done, mistakes, puzzles: Math.max(0, puzzles) };
}
