export const FORMATS = [
  {
    value: 'transcript',
    label: 'Transcript',
    extension: 'txt',
    help: 'The moves alone, which nearly every Reversi program reads.',
  },
  { value: 'pgn', label: 'PGN', extension: 'pgn', help: 'The game with its names and comments.' },
  {
    value: 'ggf',
    label: 'GGF',
    extension: 'ggf',
    help: 'The game with its names and comments, on one line.',
  },
  { value: 'sgf', label: 'SGF', extension: 'sgf', help: 'The game with its names and comments.' },
  {
    value: 'obf',
    label: 'OBF',
    extension: 'obf',
    help: 'The position reached, without the moves, for solvers.',
  },
] as const;

export type Format = (typeof FORMATS)[number];
