import type { Grade } from '../../wasm/engine/outflank.js';

/** Each grade has a sign as well as a colour. */
export const GRADES = {
  forced: { name: 'Forced', phrase: 'forced', sign: '–', tone: 'plain' },
  best: { name: 'Best', phrase: 'best', sign: '★', tone: 'good' },
  good: { name: 'Good', phrase: 'good', sign: '✓', tone: 'good' },
  inaccuracy: { name: 'Inaccuracy', phrase: 'an inaccuracy', sign: '?!', tone: 'warn' },
  mistake: { name: 'Mistake', phrase: 'a mistake', sign: '?', tone: 'poor' },
  blunder: { name: 'Blunder', phrase: 'a blunder', sign: '??', tone: 'bad' },
} as const satisfies Record<Grade, object>;

export const isError = (grade: Grade) => grade === 'mistake' || grade === 'blunder';
export const isSound = (grade: Grade) => grade === 'best' || grade === 'good';
