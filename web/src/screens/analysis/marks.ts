/** What the analysis board draws on its squares. */

import { type Color, describe, type PositionView, play } from '../../model/rules.ts';
import { scoreLabel } from '../../model/score-wording.ts';
import { opposite } from '../../model/squares.ts';
import type { Mark } from '../../ui/board/types.ts';
import type { LiveScore } from '../../wasm/engine/outflank.js';

export type Overlay = 'none' | 'stable' | 'frontier' | 'mobility';

const COLORS: Color[] = ['black', 'white'];

/** Keeps a caption a word apart from its label, for software that reads the visible text. */
const spaced = (caption: string) => ` ${caption}`;

export function scoreMarks(scores: LiveScore[]): Mark[] {
  return scores.map((score) => {
    const exact = score.basis.kind === 'exact';
    const best = score.discs === scores[0]?.discs;
    const label = scoreLabel(score);
    return {
      square: score.square,
      shape: best ? 'frame' : undefined,
      tone: best ? 'good' : 'neutral',
      label,
      caption: exact ? spaced('exact') : undefined,
      description: `${exact ? `${label} exact` : `about ${label}`}${best ? ', best' : ''}`,
    };
  });
}

/** Each move is labelled with the replies that it leaves, so this overlay replaces the scores. */
function mobilityMarks(view: PositionView): Mark[] {
  if (!view.turn) return [];
  const other = opposite(view.turn);
  const replies = view.legal.map(
    ({ square }) => describe(play(view.position, square).after)[other].moves.length,
  );
  return view.legal.map(({ square }, index) => {
    const count = replies[index] ?? 0;
    const fewest = count === Math.min(...replies);
    const caption = count === 1 ? 'reply' : 'replies';
    return {
      square,
      shape: fewest ? 'frame' : undefined,
      tone: 'warn',
      label: String(count),
      caption: spaced(caption),
      description: `leaves ${count} ${caption}`,
    };
  });
}

export function overlayMarks(overlay: Overlay, view: PositionView): Mark[] {
  if (overlay === 'none') return [];
  if (overlay === 'mobility') return mobilityMarks(view);
  const look =
    overlay === 'stable'
      ? ({ shape: 'diamond', tone: 'good' } as const)
      : ({ shape: 'ring', tone: 'warn' } as const);
  return COLORS.flatMap((color) => view[color][overlay]).map((square) => ({
    square,
    ...look,
    description: overlay,
  }));
}

const MEANINGS = {
  stable: 'Marked discs can never be flipped.',
  frontier: 'Ringed discs touch an empty square. Fewer is usually better.',
  mobility: 'Moves each side has now. Each square shows the replies it would leave.',
};

export function overlayKey(overlay: Overlay, view: PositionView) {
  if (overlay === 'none') return undefined;
  const set = overlay === 'mobility' ? 'moves' : overlay;
  return {
    totals: `Black ${view.black[set].length}, White ${view.white[set].length}.`,
    meaning: MEANINGS[overlay],
  };
}
