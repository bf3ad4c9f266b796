/** What the rest of the page asks of the course. `progressIn.lessons` must be loaded. */

import { progressIn } from '../../../state/progress.svelte.ts';
import { LESSONS, type Lesson } from './lessons.ts';

export const isDone = ({ id }: Lesson) => progressIn.lessons.isSolved(id);

/** The first lesson that is not done. */
export const nextLesson = () => LESSONS.find((lesson) => !isDone(lesson));
