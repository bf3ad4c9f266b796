/** What the reader found at one place in a file. */

import type { Captioned } from '../../model/caption.ts';
import { sealEnding } from '../../model/ending.ts';
import { lineOf } from '../../model/full-game.ts';
import { searchWords } from '../../model/search.ts';
import type { Found } from './records.ts';

interface Place {
  source: string;
  /** From 1. */
  number: number;
  fault?: string;
  notes: string[];
  words: string;
}

/** A game, the legal part of a faulty one, or a position if it has no moves. */
export type Readable = Place & Captioned;
export type Candidate = Readable | (Place & { game?: undefined });

export function candidateOf(found: Found, source: string): Candidate {
  const { number, full, fault, notes, last, result } = found;
  const place = { source, number, fault, notes };
  const words = searchWords(full?.details ?? { comments: [] }, fault);
  if (!full || !last || (fault && full.game.moves.length === 0)) return { ...place, words };
  const game = lineOf(full.game);
  const ending = sealEnding(game, last, result ?? null);
  return { ...place, words, game, details: full.details, ending };
}

/** Whether there are moves to keep. */
export const isKeepable = (candidate: Candidate): candidate is Readable => !!candidate.game?.moves;
