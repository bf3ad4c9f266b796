export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
/** A kind and its arguments. A kind that the coach does not know is ignored. */
export interface Reason {
  kind: string;
  [argument: string]: string | number | string[];
}
/** What is stored of a move's review. Scores are final disc differences for the mover. */
export interface MoveFacts {
  grade: Grade;
  score: number;
  bestScore: number;
  exact: boolean;
  /** The move, and best play after it. */
  line: Square[];
  bestLine: Square[];
  /** What a move picked at random would lose. The first release did not store it. */
  meanLoss?: number;
  /** The strongest first. */
  reasons: Reason[];
}
export type MarkMeaning = 'played' | 'error' | 'best' | 'step' | 'target' | 'area' | 'disc' | 'move';
export interface CoachMark {
  square: Square;
  meaning: MarkMeaning;
  /** For the key and for screen readers. */
  label: Message;
  /** Whose move it is, if it is one. */
  color?: Color;
  /** Its number in a line, from 1. */
  step?: number;
}
export interface LineStep {
  square: Square;
  color: Color;
  /** After the move. The marks belong on it. */
  position: Position;
  flipped: Square[];
  marks: CoachMark[];
  note: Message | null;
}
export interface Explanation {
  /** It leaves the best move unnamed where it can. */
  cause: Message[];
  /** The best move's merit and price, if another move was played. */
  better: Message[];
  /** What the move did to a proved result. It names the best move. */
  verdict: Message | null;
  /** On the position before the move. */
  marks: CoachMark[];
  line: LineStep[];
  /** Empty if the move was best. */
  bestLine: LineStep[];
}
export interface Hint {
  square: Square;
  text: Message[];
  marks: CoachMark[];
}
export interface PerfectPlay {
  /** The move, and perfect play by both sides to the end. */
  line: Square[];
  /** The mover's final margin. */
  margin: number;
  /** The line, numbered. */
  marks: CoachMark[];
}
export interface SideSummary {
  /** From 0 to 100; null for a side that never had a choice. */
  accuracy: number | null;
  discsLost: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  takeaway: { text: Message; lesson: string; moves: number[] } | null;
}
/** Moves are numbered from 1. */
export interface ReviewSummary {
  black: SideSummary;
  white: SideSummary;
  /** For Black, at the start and after each move. A chance runs from 0 to 1. */
  graph: ({ discs: number; chance: number } | null)[];
  turningPoint: number | null;
  story: Message[];
  findings: { color: Color; moves: number[]; text: Message }[];
}
