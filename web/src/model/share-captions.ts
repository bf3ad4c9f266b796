/** What is said about a shared game: on its screen, in its picture and in the names of its files. */

import { t } from '../text/words.ts';
import { type Captioned, dateText, dotted, nameOf, occasionOf } from './caption.ts';
import type { Details } from './full-game.ts';
import { colorName } from './names.ts';
import { tournamentScore } from './narration.ts';
import type { GameView } from './rules.ts';
import { opposite } from './squares.ts';

export const titleOf = (of: Pick<Captioned, 'details' | 'saved'>) =>
  t('share-players', { black: nameOf(of, 'black'), white: nameOf(of, 'white') });

export const whereAndWhen = (details: Details) =>
  dotted(occasionOf(details), dateText(details.date));

/** The result, or else whose turn it is. */
export function stateOf({ result, now, turns, stopped }: GameView): string {
  if (!result) {
    if (!now.turn) return '';
    const mover = { mover: 'other', name: colorName(now.turn) };
    return t(turns.at(-1)?.skips ? 'game-turn-again' : 'game-turn', mover);
  }
  const { winner, margin } = result;
  if (!winner) return t(stopped ? 'share-draw-agreed' : 'share-drawn');
  if (margin === null)
    return t(stopped ? 'share-out-of-time' : 'share-resigned', {
      name: colorName(opposite(winner)),
    });
  const win = { name: colorName(winner), score: tournamentScore(Math.abs(margin)) };
  return t(now.black.discs + now.white.discs < 64 ? 'share-wins-early' : 'share-wins', win);
}

/** Keeps a name in any script well under the 255 bytes that file systems allow. */
const NAME_LETTERS = 20;

/** Only letters, digits and hyphens, so that no player's name can make a path or a hidden file. */
export function fileName({ black, white, date }: Details, extension: string): string {
  const parts = [black, white, date].flatMap((part = '') => {
    const words = part.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
    return [...words.join('-')].slice(0, NAME_LETTERS).join('').split('-');
  });
  return `${['reversi', ...parts].filter(Boolean).join('-')}.${extension}`;
}
