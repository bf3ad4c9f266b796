/** Keeps each game's variations for as long as the tab lives, across reloads and other screens. */

import * as v from 'valibot';
import { readItem, writeItem } from '../../lib/web-storage.ts';
import type { Opened } from '../../model/analysis-address.ts';
import type { GameRecord, Square } from '../../model/rules.ts';
import { SQUARES } from '../../model/squares.ts';
import { Tree } from './tree.svelte.ts';

const Moves = v.array(v.picklist(SQUARES));
const Notes = v.object({
  version: v.literal(1),
  lines: v.array(Moves),
  current: Moves,
  /** The visit that left the board at `current`. Any other opens where its address asks. */
  visit: v.optional(v.string()),
});

const keyOf = ({ start, moves }: GameRecord) => `outflank.analysis.${start} ${moves.join('')}`;

export function openTree({ game, at }: Opened, visit: string): Tree {
  const tree = new Tree(game);
  tree.current = tree.root.along(game.moves.slice(0, at));
  const notes = readItem('sessionStorage', keyOf(game));
  if (!v.is(Notes, notes)) return tree;
  const follow = (moves: Square[]) => {
    try {
      return tree.root.along(moves);
    } catch {
      // A damaged line keeps its legal beginning.
      return tree.current;
    }
  };
  notes.lines.forEach(follow);
  if (notes.visit === visit) tree.current = follow(notes.current);
  return tree;
}

export function keepTree(tree: Tree, visit: string) {
  const notes: v.InferOutput<typeof Notes> = {
    version: 1,
    lines: tree.root.ends().map((end) => end.moves),
    current: tree.current.moves,
    visit,
  };
  writeItem('sessionStorage', keyOf(tree.game), notes);
}
