/** A game and the variations tried on it. The game's own moves can never be changed or removed. */

import {
  describe,
  type GameRecord,
  type Position,
  play,
  recordOf,
  type Square,
  type Turn,
} from '../../model/rules.ts';

export class Step {
  /** The first continues the line; the others are variations. */
  next = $state.raw<Step[]>([]);
  readonly position: Position;
  readonly previous: Step | undefined;
  readonly turn: Turn | undefined;
  readonly moves: Square[];
  readonly inGame: boolean;

  constructor(position: Position, inGame: boolean, previous?: Step, turn?: Turn) {
    this.position = position;
    this.inGame = inGame;
    this.previous = previous;
    this.turn = turn;
    this.moves = previous && turn ? [...previous.moves, turn.square] : [];
  }

  /** The step that a move leads to, added if it is new. Throws if the move is illegal. */
  after(square: Square, inGame = false): Step {
    const known = this.next.find((step) => step.turn?.square === square);
    if (known) return known;
    const turn = play(this.position, square);
    const step = new Step(turn.after, inGame, this, turn);
    this.next = [...this.next, step];
    return step;
  }

  along(moves: readonly Square[], inGame = false): Step {
    return moves.reduce<Step>((step, square) => step.after(square, inGame), this);
  }

  /** This step and the rest of its line. */
  line(): Step[] {
    return [this, ...(this.next[0]?.line() ?? [])];
  }

  /** The last step of the game that leads here, and the steps tried since. */
  triedPath(): Step[] {
    return this.inGame || !this.previous ? [this] : [...this.previous.triedPath(), this];
  }

  ends(): Step[] {
    return this.next.length ? this.next.flatMap((step) => step.ends()) : [this];
  }
}

export class Tree {
  readonly game: GameRecord;
  readonly root: Step;
  current: Step;

  constructor(game: GameRecord) {
    this.game = game;
    this.root = new Step(describe(game.start).position, true);
    this.current = $state.raw(this.root.along(game.moves, true));
  }

  /** The line that leads to the current position. */
  get record(): GameRecord {
    return recordOf(this.current.moves, this.game.start);
  }

  /** The game itself if the current position is in it, or else the variation, to its end. */
  get wholeLine(): GameRecord {
    if (this.current.inGame && this.game.moves.length > 0) return this.game;
    return recordOf(this.current.line().at(-1)?.moves, this.game.start);
  }

  play(...moves: Square[]) {
    this.current = this.current.along(moves);
  }

  back() {
    this.current = this.current.previous ?? this.current;
  }

  forward() {
    this.current = this.current.next[0] ?? this.current;
  }

  toStart() {
    this.current = this.root;
  }

  toEnd() {
    this.current = this.current.line().at(-1) ?? this.current;
  }

  /**
   * Leaves a variation for the step that it branched from. On a board with no game, the first line
   * entered stands in for one, and from that line the way leads back to the board as it was opened.
   */
  toGame() {
    const path = this.current.triedPath();
    const firstLine = this.game.moves.length === 0 ? this.root.line() : [];
    const fork = path.findLast((step) => firstLine.includes(step));
    this.current = (fork !== this.current && fork) || path[0] || this.root;
  }

  /** Removes the current move and all that follows it, and returns a function that undoes that. */
  prune(): () => void {
    const cut = this.current;
    const { previous } = cut;
    if (cut.inGame || !previous) return () => {};
    previous.next = previous.next.filter((step) => step !== cut);
    this.current = previous;
    return () => {
      for (const end of cut.ends()) this.root.along(end.moves);
      this.current = this.root.along(cut.moves);
    };
  }
}
