import { club } from './chapters/club.ts';
import { corners } from './chapters/corners.ts';
import { edges } from './chapters/edges.ts';
import { endings } from './chapters/endings.ts';
import { moves } from './chapters/moves.ts';
import type { Lesson } from './lesson.ts';

export type { Lesson };

export const CHAPTERS = { corners, moves, edges, endings, club };

export const LESSONS = Object.values(CHAPTERS).flat();
