/** The player's way through the course. `progressIn.lessons` must be loaded. */

import type { Milestone } from '../../../model/progress.ts';
import { progressIn } from '../../../state/progress.svelte.ts';
import type { Lesson, LessonPosition } from './lesson.ts';
import { LESSONS } from './lessons.ts';

/** A lesson stays done when it gains positions. */
export const isDone = ({ id }: Lesson) => progressIn.lessons.isSolved(id);

export const isSolved = ({ start }: LessonPosition) => progressIn.lessons.isSolved(start);

/** The first lesson that is not done. */
export const nextLesson = () => LESSONS.find((lesson) => !isDone(lesson));

export function record(lesson: Lesson, { start }: LessonPosition, milestone: Milestone) {
  const isComplete = lesson.positions.every(
    (it) => isSolved(it) || (it.start === start && milestone !== 'slipped'),
  );
  return progressIn.lessons.record(start, milestone, isComplete ? lesson.id : undefined);
}

/** Positions are numbered from 1, and 0 is the idea. */
export const addressOf = ({ id }: Lesson, number = 0) =>
  number ? `#/lessons/${id}/${number}` : `#/lessons/${id}`;

/** The number of the position to try after this one, or 0 at the end of the lesson. */
export function positionAfter({ positions }: Lesson, number: number) {
  const open = positions.flatMap((it, at) => (isSolved(it) || at + 1 === number ? [] : [at + 1]));
  if (open.length === 0) return number < positions.length ? number + 1 : 0;
  return open.find((other) => other > number) ?? open[0] ?? 0;
}
