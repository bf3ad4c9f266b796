/** What the analysis board draws on its squares. */

import { type Color, describe, type PositionView, play } from '../../model/rules.ts';
import { scoreLabel } from '../../model/score-wording.ts';
import { opposite } from '../../model/squares.ts';
import { t } from '../../text/words.ts';
import type { Mark } from '../../ui/board/types.ts';
import type { LiveScore } from '../../wasm/engine/outflank.js';

export const OVERLAYS = ['none', 'stable', 'frontier', 'mobility'] as const;
export type Overlay = (typeof OVERLAYS)[number];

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
      caption: exact ? spaced(t('analysis-exact-caption')) : undefined,
      description: t(exact ? 'analysis-score-exact' : 'analysis-score-estimate', {
        score: label,
        rank: best ? 'best' : 'other',
      }),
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
    return {
      square,
      shape: fewest ? 'frame' : undefined,
      tone: 'warn',
      label: String(count),
      caption: spaced(t('analysis-replies-caption', { count })),
      description: t('analysis-leaves-replies', { count }),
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
    description: t(`analysis-disc-${overlay}`),
  }));
}

export function overlayKey(overlay: Overlay, view: PositionView) {
  if (overlay === 'none') return undefined;
  const set = overlay === 'mobility' ? 'moves' : overlay;
  return {
    totals: t('analysis-key-totals', {
      black: view.black[set].length,
      white: view.white[set].length,
    }),
    meaning: t(`analysis-meaning-${overlay}`),
  };
}
