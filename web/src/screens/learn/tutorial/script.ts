/** The tutorial's positions, and what it makes of a move. It needs the rules alone. */

import {
  describe,
  type Position,
  play,
  readMoves,
  recordOf,
  replay,
  type Turn,
} from '../../../model/rules.ts';
import { columnOf, rowOf } from '../../../model/squares.ts';
import { type Message, message } from '../../../text/message.ts';
import { ringAnswer } from '../exercise/choice.ts';
import type { Step } from '../exercise/markings.ts';
import type { Ruling, Task } from '../exercise/task.ts';

export const PARTS = ['placing', 'directions', 'skip', 'lead', 'end'] as const;
export type Part = (typeof PARTS)[number];

const after = (game: string) => replay(recordOf(readMoves(game))).now.position;

/** One game, in which Black comes back from a single disc: its opening, middle and ending. */
const COMEBACK = [
  'c4e3f3c5e2e1f4d3c3f2d2d1c2c1f1g1e6f5b5a6',
  'g4g6b4g5f6d6c6a4h5h3a5h6h7d7a3a2g3b6b3h4h2b2a1g2b1h1',
  'a7b7g7f7f8g8h8e8c8e7d8c7b8',
] as const;
const [OPENING, MIDDLE, ENDING] = COMEBACK;

export const LEAD: { start: Position; steps: Step[] } = {
  start: after(OPENING),
  steps: [{ line: '' }, { line: MIDDLE }, { line: MIDDLE + ENDING }],
};

const rule = (outcome: Ruling['outcome'], text: Message): Ruling => ({
  outcome,
  text: [text],
  marks: [],
  line: [],
});

export const directionsOf = ({ square, flips }: Turn) =>
  new Set(
    flips.map((disc) =>
      [columnOf, rowOf].map((axis) => Math.sign(axis(disc) - axis(square))).join(),
    ),
  ).size;

function taskOf(part: Part, game: string, judge: (turn: Turn) => Ruling): Task {
  return {
    start: after(game),
    prompt: { text: [message(`tutorial-ask-${part}`)], marks: [] },
    judge: async (turn) => judge(turn),
    async answer(position) {
      const turns = describe(position).legal.map(({ square }) => play(position, square));
      const [right] = turns.filter((turn) => judge(turn).outcome !== 'wrong');
      return right ? ringAnswer(right.square) : { text: [], marks: [] };
    },
  };
}

const SKIP = 'e6f6f5f4g3f3g5d6f2f1e1h5g1h3h4h2';

export const TASKS: Partial<Record<Part, Task>> = {
  placing: taskOf('placing', '', ({ square, flips }) =>
    rule('solved', message('tutorial-placed', { square, discs: flips })),
  ),
  directions: taskOf('directions', 'f5d6c4d3e6g6c3c5b6b4', (turn) => {
    const args = { square: turn.square, count: directionsOf(turn) };
    return args.count === 3
      ? rule('solved', message('tutorial-directions-right', args))
      : rule('wrong', message('tutorial-directions-wrong', args));
  }),
  skip: taskOf('skip', SKIP, ({ before, square, skips }) => {
    if (before !== after(SKIP)) return rule('solved', message('tutorial-skip-done'));
    return skips
      ? rule('continues', message('tutorial-skip-right', { square }))
      : rule('wrong', message('tutorial-skip-wrong', { square }));
  }),
  end: {
    ...taskOf('end', COMEBACK.join(''), () => rule('continues', message('tutorial-full'))),
    closing: message('tutorial-closing'),
  },
};
