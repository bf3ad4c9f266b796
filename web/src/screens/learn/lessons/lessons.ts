import { readMoves, recordOf, replay } from '../../../model/rules.ts';
import * as judges from './judges.ts';

export interface Lesson {
  /** Also ends the ids of its words, and is the address of its section in the guide. */
  id: string;
  /** The game that leads to the position. */
  moves: string;
  /** Without one, the lesson is an endgame to win against the solver. */
  judge?: judges.Judge;
}

export const startOf = ({ moves }: Lesson) => replay(recordOf(readMoves(moves))).now.position;

export const LESSONS: Lesson[] = [
  {
    id: 'corners',
    moves: 'f5d6c5f4e3d3e6f2c4e7f6c6f7b6f3g4b5d7h4g2f1g3g5h3',
    judge: judges.takesCorner,
  },
  {
    id: 'x-and-c-squares',
    moves: 'f5d6c7d7c6b5c4c8d8e8a6e6f7a4b6c5a5f3f4a7',
    judge: judges.givesNoCorner,
  },
  {
    id: 'stable-discs',
    moves: 'f5d6c6f4d7d8c5b6g3g5c7e3b5a5a6c8a4e6c4c3h5f6f3h3g4h4h2a7a8b4b7b8',
    judge: judges.addsFourStable,
  },
  {
    id: 'mobility',
    moves: 'f5f4e3d6f3g4e6f6h4f2e2e1f1g3d1g5h3d2',
    judge: judges.isQuiet,
  },
  {
    id: 'fewer-discs',
    moves: 'f5f6e6f4g6c5g4f7d6e7c3e3g5h5d7c7c8d8h4h3h6h7',
    judge: judges.leavesOnlyBadMoves,
  },
  {
    id: 'wedges',
    moves: 'f5f4e3d6f3g5g6g3e6f6g4h6c7c6c3h4h3h2e7f7',
    judge: judges.isWedge,
  },
  {
    id: 'counting',
    moves:
      'f5f6e6d6c3d3c4e3f4g6c7d7g5c5h7h5g4f7f3b4a5a4a3h3h4g3f2b8c6e2g2d2b3b6b5h1h2a6a7g1d8c2f1e1e8b7a8c8e7h6g8h8g7f8c1a2a1d1',
  },
  {
    id: 'parity',
    moves:
      'f5f6e6d6c3g5g6f3c5b5f4e3d3b3a5g4c4b4e2e1h5a6a7h6a2h4a4a3h3a8g3a1c6c7f2f1h7h2h1d2d1g2g1c1c2f7f8e8d8d7e7b8c8b1g8',
  },
];
