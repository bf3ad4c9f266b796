/**
 * Where a game stands after its last move. It is stored with the game, so that a list of thousands
 * need replay none, and with a checksum, so that it is never believed of other moves.
 */

import * as v from 'valibot';
import { gameOf, type Line } from './full-game.ts';
import { type GameResult, type Position, replay, stopOf } from './rules.ts';
import { checkRules, checksum, Side } from './stored-format.ts';

const Ending = v.object({
  last: v.string(),
  result: v.nullable(v.object({ winner: Side, margin: v.nullable(v.number()) })),
  check: v.number(),
});
export type Ending = v.InferOutput<typeof Ending>;

const Holder = v.object({ ending: Ending });

export function sealEnding(line: Line, last: Position, result: GameResult | null): Ending {
  const { start, moves, given } = line;
  const facts = [start, moves, given, stopOf(line), last, result?.winner, result?.margin];
  return { last, result, check: checksum(facts.join()) };
}

/** The ending that `stored` holds if it fits the game, else a replay's. Throws if that is illegal. */
export function endingOf(line: Line, stored?: unknown): Ending {
  if (v.is(Holder, stored)) {
    const sealed = sealEnding(line, stored.ending.last, stored.ending.result);
    if (sealed.check === stored.ending.check) return sealed;
  }
  const { now, result } = checkRules(() => replay(gameOf(line)));
  return sealEnding(line, now.position, result);
}
