/** The game in play. It outlives the play screen, and every change to it is saved. */

import { downloadUnreadable } from '../lib/download.ts';
import { computerColor, DEFAULT_OPPONENT, type Opponent } from '../model/opponent.ts';
import { type Color, firstMoves, recordOf, replay, type Square } from '../model/rules.ts';
import { createGame, isUntouched, type SavedGame } from '../model/saved-game.ts';
import { Autosave, restoreGame } from './autosave.ts';
import { dismiss, notify } from './notices.svelte.ts';

class Session {
  #saved = $state.raw<SavedGame>();
  /** True while this tab only mirrors moves that are being made in another. */
  mirroring = false;

  readonly #autosave = new Autosave({
    changedElsewhere: (saved) => {
      this.mirroring = true;
      this.#saved = saved;
      notify({ topic: 'tabs', text: 'This game was changed in another tab.' });
    },
    forked: (id) => {
      this.#saved = { ...this.saved, id };
      const text = 'This game had changed in another tab. Both versions are kept under Games.';
      notify({ topic: 'tabs', text, problem: true });
    },
  });

  readonly #game = $derived(this.saved.game);
  readonly view = $derived(replay(this.#game));
  /** Who is to move; null once the game is over. */
  readonly turn = $derived(this.view.result ? null : this.view.now.turn);
  readonly isComputersTurn = $derived(this.turn !== null && this.#isComputer(this.turn));
  /** Whether starting another game would abandon moves that someone chose. */
  readonly inProgress = $derived(!this.view.result && !isUntouched(this.saved));

  /** The index of the last move that a person chose, or -1. */
  readonly #lastOwnMove = $derived(
    this.view.turns.findLastIndex(
      ({ color }, index) => index >= this.#game.given && !this.#isComputer(color),
    ),
  );
  readonly canUndo = $derived(this.#lastOwnMove >= 0 || this.#game.resigned !== null);
  readonly canRedo = $derived(this.saved.undone.length > 0 && !this.#game.resigned);

  get saved(): SavedGame {
    if (!this.#saved) throw new Error('the game has not been restored yet');
    return this.#saved;
  }

  async restore() {
    const found = await restoreGame();
    this.#saved =
      found && 'saved' in found
        ? found.saved
        : createGame(recordOf(), DEFAULT_OPPONENT, 'standard');
    this.#autosave.follow(this.saved);
    if (!found || 'saved' in found) return;
    this.#change({});
    notify({
      topic: 'unreadable',
      text: `Your saved game ${found.fault}. It is kept aside under Games, and a new game has begun.`,
      problem: true,
      action: { label: 'Download', run: () => downloadUnreadable(found) },
    });
  }

  /** Turns to a new game, or to an earlier one from the store. */
  open(saved: SavedGame) {
    const isNew = saved.stamp.serial === 0;
    // A game that never began gives up its record, so that none pile up.
    if (isNew && isUntouched(this.saved)) {
      this.#change({ ...saved, id: this.saved.id });
      return;
    }
    this.#autosave.follow(saved);
    this.#change(saved);
  }

  play(square: Square) {
    const { game, undone } = this.saved;
    this.#change({
      game: { ...game, moves: [...game.moves, square] },
      undone: undone[0] === square ? undone.slice(1) : [],
    });
  }

  undo() {
    const { game, undone } = this.saved;
    const keep = game.resigned ? game.moves.length : this.#lastOwnMove;
    if (keep < 0) return;
    this.#change({
      game: firstMoves(game, keep),
      undone: [...game.moves.slice(keep), ...undone],
      usedUndo: true,
    });
  }

  /** Replays one move, and the computer's answers to it. */
  redo() {
    if (!this.canRedo) return;
    const { game, undone } = this.saved;
    const ahead = replay({ ...game, moves: [...game.moves, ...undone] }).turns.slice(
      game.moves.length,
    );
    const nextOwn = ahead.findIndex(({ color }, index) => index > 0 && !this.#isComputer(color));
    const count = nextOwn < 0 ? ahead.length : nextOwn;
    this.#change({
      game: { ...game, moves: [...game.moves, ...undone.slice(0, count)] },
      undone: undone.slice(count),
    });
  }

  resign(color: Color) {
    if (this.turn) this.#change({ game: { ...this.saved.game, resigned: color } });
  }

  changeOpponent(opponent: Opponent) {
    const { game, opponent: old, earlierOpponents } = this.saved;
    if (JSON.stringify(opponent) === JSON.stringify(old)) return;
    const replaced = this.inProgress ? [{ until: game.moves.length, opponent: old }] : [];
    this.#change({ opponent, earlierOpponents: [...earlierOpponents, ...replaced] });
  }

  /** Notes that the engine helped with the game in progress, which the record counts apart. */
  noteHint() {
    if (this.turn && !this.saved.usedHint) this.#change({ usedHint: true });
  }

  /** Resolves once the store has everything played so far. */
  settled() {
    return this.#autosave.settled();
  }

  #isComputer(color: Color) {
    return computerColor(this.saved.opponent) === color;
  }

  #change(change: Partial<SavedGame>) {
    if (this.mirroring) dismiss('tabs');
    this.mirroring = false;
    this.#saved = { ...this.saved, ...change, updatedAt: Date.now() };
    this.#autosave.save(this.#saved);
  }
}

export const session = new Session();
