import { type GameRecord, handicapStart, recordOf } from '../model/rules.ts';
import { createGame, type Origin } from '../model/saved-game.ts';
import { type Rival, seatsFor } from '../model/seats.ts';
import type { Color } from '../model/squares.ts';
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
  return { ...game, given: game.moves.length, resigned: null };
}

export async function startGame(rival: Rival, you: Color, start: Start) {
  begin(await recordFor(start), rival, you, start.origin);
}

function begin(game: GameRecord, rival: Rival, you: Color, origin: Origin) {
  session.start(createGame(game, seatsFor(rival, you), origin));
  goTo('/');
}

/** The same kind of game again, with the same colours. */
export async function rematch(rival: Rival, you: Color) {
  const { game, origin } = session.saved;
  if (origin === 'balanced') return startGame(rival, you, { origin });
  begin({ ...game, moves: game.moves.slice(0, game.given), resigned: null }, rival, you, origin);
}
