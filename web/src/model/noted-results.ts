/** Results that imported games of version 2 hold only as a note, in their record's own words. */

import type { Message } from '../text/message.ts';
import { gameOf, type Line } from './full-game.ts';
import { isStopped, replay } from './rules.ts';
import type { Color } from './squares.ts';
import { checkRules } from './stored-format.ts';

// Of GGF, SGF, PGN and Othello Quest. These are history, and stay when the readers change.
const MEANINGS: [RegExp, (toMove: Color) => Partial<Line>][] = [
  [/^(-(?=.*[1-9])[\d.,]+:t|w\+t.*)$/i, () => ({ stopped: 'black-time' })],
  [/^(\+?(?=.*[1-9])[\d.,]+:t|b\+t.*)$/i, () => ({ stopped: 'white-time' })],
  [/^([+-]?[0.,]+:s|draw|1\/2-1\/2|½-½)$/i, () => ({ stopped: 'agreed' })],
  [/^LOSE:TIMEUP$/, (toMove) => ({ stopped: `${toMove}-time` })],
  [/^LOSE:RESIGN$/, (toMove) => ({ resigned: toMove })],
];

/** The game with the result that its note names, if that says how it ended, and without the note. */
export function withNotedResult<Noted extends { game: Line; notes: Message[] }>(old: Noted): Noted {
  const note = old.notes.find(({ id }) => id === 'formats-note-result-unused');
  const [, meaning] = MEANINGS.find(([words]) => words.test(String(note?.args?.result))) ?? [];
  if (!meaning || isStopped(old.game)) return old;
  const { turn } = checkRules(() => replay(gameOf(old.game))).now;
  if (!turn) return old;
  const notes = old.notes.filter((other) => other !== note);
  return { ...old, game: { ...old.game, ...meaning(turn) }, notes };
}
