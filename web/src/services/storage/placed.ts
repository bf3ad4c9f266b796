/** What became of a game that was brought to the library. */
export interface Placed {
  id: string;
  /** `completed` means that it was there, and has gained moves, names or comments. */
  fate: 'added' | 'completed' | 'duplicate';
  /** Whether it was added beside another state of the same game. */
  isSecondVersion?: boolean;
  /** Whether it came out of the bin. */
  wasBinned?: boolean;
}
