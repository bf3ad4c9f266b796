import type { Position } from '../../../model/rules.ts';
import type { Markings, Step } from '../exercise/markings.ts';

/** Its marks go on the board once the answer is played. Squares are written as a transcript is. */
export interface LessonPosition extends Markings {
  start: Position;
  /** All the equally good moves. */
  answers: string;
  /** Moves that show the point of the answer. */
  sequel?: string;
}

export interface Lesson {
  /** Also its address, and a part of the ids of its words. */
  id: string;
  /** The guide has a section of the same id. */
  inGuide?: boolean;
  /** Its positions are endings, to win against perfect defence. */
  playedOut?: boolean;
  /** Where the steps that show the idea begin. */
  start: Position;
  steps: Step[];
  /** Easiest first. */
  positions: LessonPosition[];
}
