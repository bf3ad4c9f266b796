/** What the summary says of a whole game. */

import { nameOf } from '../../model/caption.ts';
import { allSeats, yourColor } from '../../model/seats.ts';
import type { Color } from '../../model/squares.ts';
import type { Grade } from '../../model/verdict.ts';
import { type Message, message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import type { GradedTurn, Review } from './review.svelte.ts';

export const COLORS = ['black', 'white'] as const;

export interface Finding {
  text: Message;
  /** The numbers of the moves that show it. */
  moves: number[];
}

export interface Takeaway extends Finding {
  title: Message;
  lesson: string;
  /** Findings about the same moves, which are told here and not twice. */
  grounds: Message[];
}

export interface Overview {
  tallies: Message[];
  story: Message[];
  turningPoint: number | null;
  findings: Finding[];
  /** One for a player against the computer, and one each for two people. */
  takeaways: Takeaway[];
}

const isAboutSameMoves = (a: Finding, b: Finding) => a.moves.join() === b.moves.join();

function tally(name: string, moves: GradedTurn[]): Message {
  const count = (grade: Grade) => moves.filter(({ verdict }) => verdict.grade === grade).length;
  const [inaccuracies, mistakes, blunders] = [
    count('inaccuracy'),
    count('mistake'),
    count('blunder'),
  ];
  const counts = { name, inaccuracies, mistakes, blunders };
  if (blunders > 0) return message(mistakes > 0 ? 'review-errors' : 'review-only-blunders', counts);
  return message(mistakes > 0 ? 'review-only-mistakes' : 'review-no-errors', counts);
}

/** Undefined until every move has a verdict. The computer's play is not advised on. */
export function overviewOf(review: Review): Overview | undefined {
  const { summary, entry } = review;
  if (!summary || !review.isGraded) return undefined;
  const isTwoPeople = !allSeats(review.seating).some(yourColor);
  const played = review.graded.filter(({ number }) => review.isByPerson(number));
  const playedAs = (color: Color) => played.filter(({ turn }) => turn.color === color);
  const ofPeople = <Found extends Finding>(found: Found[]) =>
    found
      .map((it) => ({ ...it, moves: it.moves.filter((number) => review.isByPerson(number)) }))
      .filter(({ moves }) => moves.length > 0);

  const findings = ofPeople(summary.findings);
  const candidates = ofPeople(
    COLORS.flatMap((color) => {
      const { takeaway } = summary[color];
      const title = isTwoPeople
        ? message('review-takeaway-for', { name: nameOf(entry, color) })
        : message('review-takeaway');
      return takeaway ? [{ ...takeaway, title }] : [];
    }),
  );
  const takeaways = (
    isTwoPeople
      ? candidates
      : candidates.toSorted((a, b) => b.moves.length - a.moves.length).slice(0, 1)
  ).map((takeaway) => {
    const grounds = findings.filter((finding) => isAboutSameMoves(finding, takeaway));
    return { ...takeaway, grounds: grounds.map(({ text }) => text) };
  });
  const tallies = isTwoPeople
    ? COLORS.map((color) => [nameOf(entry, color), playedAs(color)] as const)
    : [[t('game-you'), played] as const];
  return {
    tallies: tallies.filter(([, moves]) => moves.length > 0).map((side) => tally(...side)),
    story: summary.story,
    turningPoint: summary.turningPoint,
    findings: findings.filter((it) => !takeaways.some((other) => isAboutSameMoves(it, other))),
    takeaways,
  };
}
