/** Follows the stored games from step to step, and finds any that is lost or doubled. */

/** Runs in the page. It reads only what every version of the stored formats has. */
export async function readGames() {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await result(indexedDB.open('outflank'));
  const stores = [...database.objectStoreNames];
  // One transaction over every store waits for all the page's writes.
  const transaction = database.transaction(stores);
  const all = (name) =>
    stores.includes(name) ? result(transaction.objectStore(name).getAll()) : [];
  const [played, imported, bin] = await Promise.all(['games', 'imports', 'bin'].map(all));
  database.close();

  function factsOf({ id, game, undone = [], startedAt, seed }) {
    const moves = [...game.moves].join('');
    return {
      id,
      moves,
      line: moves + undone.join(''),
      start: game.start,
      origin: startedAt ? `${startedAt} ${seed}` : 'imported',
      // One move may be the computer's, and a game that nobody has begun gives up its place.
      isBegun: !startedAt || moves.length / 2 + undone.length > game.given + 1 || !!game.resigned,
    };
  }
  return { kept: [...played, ...imported].map(factsOf), bin: bin.map(({ game }) => factsOf(game)) };
}

const tell = (...games) => games.map(({ id, moves }) => `${id} (${moves})`).join(', ');

/** Two tabs may each play on from one game, and those are then two games. */
function isCopy(game, other) {
  if (game.start !== other.start) return false;
  if (game.origin === 'imported') return game.moves === other.moves;
  return game.origin === other.origin && game.line === other.line;
}

/** Whether having `game` loses nothing of `old`, under whatever id. */
const holds = (game, old) =>
  game.start === old.start &&
  (old.origin === 'imported'
    ? game.moves === old.moves
    : game.origin === old.origin && game.line.startsWith(old.moves));

export const NOTHING = { delete: 0, takeBack: false, emptyBin: false };

export class Ledger {
  kept = [];
  bin = [];

  /** Takes in what is stored after a step. `may` says what that step asked for, as `NOTHING` does. */
  faultsIn(stored, may) {
    const before = { kept: this.kept, bin: this.bin };
    this.kept = stored.kept.filter(({ isBegun }) => isBegun);
    this.bin = stored.bin.filter(({ isBegun }) => isBegun);
    const isAnywhere = (old) => [...this.kept, ...this.bin].some((game) => holds(game, old));
    const faults = [];

    const gone = before.kept.filter(({ id }) => !this.kept.some((game) => game.id === id));
    if (gone.length > may.delete) faults.push(`lost: ${tell(...gone)}, not ${may.delete} as asked`);
    for (const old of [...gone, ...(may.emptyBin ? [] : before.bin)])
      if (!isAnywhere(old)) faults.push(`lost: ${tell(old)} is in neither library nor bin`);

    for (const game of this.kept) {
      const old = before.kept.find(({ id }) => id === game.id);
      const twin = this.kept.find((other) => other !== game && isCopy(game, other));
      if (!old && twin) faults.push(`doubled: ${tell(game)} is a copy of ${tell(twin)}`);
      if (old && !(holds(game, old) && (may.takeBack || game.moves.startsWith(old.moves))))
        faults.push(`lost: ${tell(old)} became ${tell(game)}`);
    }
    return faults;
  }
}
