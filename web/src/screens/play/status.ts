import {
  countOf,
  type Narration,
  tellMove,
  tellResult,
  tellSkip,
  tellTurn,
} from '../../model/narration.ts';
import type { GameView } from '../../model/rules.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { colorName, opposite } from '../../model/squares.ts';

export interface StatusText extends Narration {
  spoken?: string;
  urgent?: boolean;
}

function tellStart({ game, opponent, origin }: SavedGame): string {
  const side =
    opponent.kind === 'computer' ? `You are ${colorName(opposite(opponent.plays))}. ` : '';
  if (origin === 'balanced')
    return `${side}The first ${countOf(game.given, 'move')} were given, and the game is level.`;
  if (origin === 'position') return `${side}Play on from this position.`;
  return `${side}Trap discs between two of yours to flip them.`;
}

/** Where the game stands, or which earlier move is on show. */
export function statusOf(saved: SavedGame, view: GameView, at: number): StatusText {
  const { opponent, game } = saved;
  const last = view.turns[at - 1];
  const spoken = last && `${colorName(last.color)} ${last.square} flips ${last.flips.join(', ')}.`;
  const move = last ? `${tellMove(last, opponent)}.` : '';
  if (at < view.turns.length) {
    return {
      spoken,
      headline: at ? `Move ${at} of ${view.turns.length}` : 'The start',
      detail: `${move} Choose any square to return to the game.`,
    };
  }
  const result = tellResult(view, opponent);
  if (result) return { spoken, ...result };
  const headline = tellTurn(view, opponent);
  const skip = tellSkip(view.turns, opponent);
  if (skip) return { spoken, headline, detail: skip, urgent: true };
  return { spoken, headline, detail: at === game.given ? tellStart(saved) : move };
}
