import { firstMoves, type GameRecord, handicapStart, recordOf, unstopped } from '../model/rules.ts';
import { createGame, type Origin } from '../model/saved-game.ts';
import { type Rival, seatsFor } from '../model/seats.ts';
import type { Color } from '../model/squares.ts';
import type { TimeControl } from '../model/time-control.ts';
import { balancedOpening } from '../services/openings.ts';
import { goTo } from './router.svelte.ts';
import { session } from './session.svelte.ts';

export type Start =
  | { origin: 'standard' | 'balanced' }
  | { origin: 'handicap'; corners: number; to: Color }
  | { origin: 'position'; from: GameRecord };

async function recordFor(start: Start): Promise<GameRecord> {
  if (start.origin === 'handicap') return recordOf([], handicapStart(start.corners, start.to));
  if (start.origin === 'standard') return recordOf();
  const game = start.origin === 'position' ? start.from : recordOf(await balancedOpening());
  return { ...unstopped(game), given: game.moves.length };
}

export async function startGame(rival: Rival, you: Color, start: Start, control?: TimeControl) {
  begin(await recordFor(start), rival, you, start.origin, control);
}

function begin(game: GameRecord, rival: Rival, you: Color, origin: Origin, control?: TimeControl) {
  session.start(createGame(game, seatsFor(rival, you), origin, control));
  goTo('/');
}

/** The same kind of game again, with the same colours and clock. */
export async function rematch(rival: Rival, you: Color) {
  const { game, origin, clock } = session.saved;
  if (origin === 'balanced') return startGame(rival, you, { origin }, clock);
  begin(firstMoves(game, game.given), rival, you, origin, clock);
}
