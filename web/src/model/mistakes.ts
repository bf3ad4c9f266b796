/** Which of a game's mistakes are worth meeting again. */

import { emptiesOf, type JudgedMove, type Mistake } from './digest.ts';
import { describe } from './rules.ts';
import { checksum } from './stored-format.ts';
import { canonical } from './symmetry.ts';
import { isError, isSound, lossOf } from './verdict.ts';

export const MOST_IN_A_GAME = 3;

/** The fewest discs that make a loss clear. */
const CLEAR = { proved: 4, estimated: 6, inaccuracy: 8 };
/** With the best move this far behind, there was no game left to save. */
const HOPELESS = -24;
/** With two moves to choose from, remembering the wrong one is the answer. */
const FEWEST_MOVES = 3;
/** An ending this short can be counted out. */
export const COUNTABLE = 6;

function isInstructive({ turn, verdict }: JudgedMove) {
  const { grade, exact, bestScore, reasons } = verdict;
  const kind = reasons[0]?.kind;
  if (isSound(grade) || !kind || bestScore < HOPELESS) return false;
  if (kind === 'miscount' && emptiesOf(turn.before) > COUNTABLE) return false;
  const clear = isError(grade) ? CLEAR[exact ? 'proved' : 'estimated'] : CLEAR.inaccuracy;
  return lossOf(verdict) >= clear && describe(turn.before).legal.length >= FEWEST_MOVES;
}

/** Those with a clear loss and a cause: mistakes and blunders first, and then by discs lost. */
export const candidatesIn = (moves: JudgedMove[]): Mistake[] =>
  moves
    .filter(isInstructive)
    .sort(
      ({ verdict: a }, { verdict: b }) =>
        +isError(b.grade) - +isError(a.grade) || lossOf(b) - lossOf(a),
    )
    .map(({ number, turn, verdict }) => ({
      key: checksum(canonical(turn.before)).toString(36),
      position: turn.before,
      played: turn.square,
      number,
      kind: verdict.reasons[0]?.kind ?? '',
    }));

/** A chance that is missed on two turns running is one lesson. */
export const isSameEpisode = (a: Mistake, b: Mistake) => Math.abs(a.number - b.number) <= 2;
