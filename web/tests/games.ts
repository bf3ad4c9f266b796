/** Games that several tests play. */

export const BLACK_IS_SKIPPED = 'f5f6d3g5h5h4f7h6';
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

/** The perfect game from Takizawa's 2023 solution, which ends 32-32. */
export const SOLVED_DRAW =
  'f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6';

/** An opening that no book holds, so that the top level has to think. Black is to move. */
export const OUT_OF_BOOK = 'f5f6f7g7h7h8';

/** White has three moves in a row, and Black none. */
export const THREE_IN_A_ROW = `${['OX------', '--------', 'OX------', '--------', 'OX------'].join('').padEnd(64, '-')} O`;

/** Black takes the most discs at every move, against Medium. */
export const GREEDY =
  'd3c5b6f3f5c6d6e6g2a6e7c4b4h1e3d7c7b5a5f6a7a3g6f4c3a4a2f8g4e2d1d2e8c2c1f7g8b3b2g3h2d8f2h8c8e1f1a1b1g7h7h5h6g1h4h3g5b7b8a8';
