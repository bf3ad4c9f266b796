/** Keeps each game's variations for as long as the tab lives, across reloads and other screens. */

import * as v from 'valibot';
import { readItem, writeItem } from '../../lib/web-storage.ts';
import type { GameRecord } from '../../model/rules.ts';
import { SQUARES } from '../../model/squares.ts';
import type { Source } from './source.ts';
import { Tree } from './tree.svelte.ts';

const Moves = v.array(v.picklist(SQUARES));
const Notes = v.object({
  version: v.literal(1),
  lines: v.array(Moves),
  current: Moves,
  /** Which move the address asked for, so that a link to another one overrides `current`. */
  openedAt: v.optional(v.number()),
});

const keyOf = ({ start, moves }: GameRecord) => `outflank.analysis.${start} ${moves.join('')}`;

export function openTree({ game, at }: Source): Tree {
  const tree = new Tree(game);
  tree.current = tree.root.along(game.moves.slice(0, at));
  const notes = readItem('sessionStorage', keyOf(game));
  if (!v.is(Notes, notes)) return tree;
  const follow = (moves: typeof notes.current) => {
    try {
      return tree.root.along(moves);
    } catch {
      // A damaged line keeps its legal beginning.
      return tree.current;
    }
  };
  notes.lines.forEach(follow);
  if (notes.openedAt === at) tree.current = follow(notes.current);
  return tree;
}

export function keepTree(tree: Tree, { at }: Source) {
  const notes: v.InferOutput<typeof Notes> = {
    version: 1,
    lines: tree.root.ends().map((end) => end.moves),
    current: tree.current.moves,
    openedAt: at,
  };
  writeItem('sessionStorage', keyOf(tree.game), notes);
}
