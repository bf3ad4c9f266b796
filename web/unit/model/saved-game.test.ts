import { expect, test } from 'vitest';
import { detailsOf } from '../../src/model/entry.ts';
import { redone, undoneTo, undoPoint, withMove, withSeats } from '../../src/model/game-changes.ts';
import { recordOf, replay } from '../../src/model/rules.ts';
import { createGame, isUntouched, readSavedGame } from '../../src/model/saved-game.ts';
import { rivalOf, seatsAt, seatsFor } from '../../src/model/seats.ts';
import { tellError } from '../../src/text/words.ts';
import profile from '../../tests/fixtures/release-profile.json' with { type: 'json' };

const against = (rival, you = 'black') => createGame(recordOf(), seatsFor(rival, you), 'standard');
const played = (saved, moves) => moves.match(/../g).reduce(withMove, saved);
const changed = (saved, rival, you = 'black') => withSeats(saved, seatsFor(rival, you));
const undone = (saved) => undoneTo(saved, undoPoint(saved, replay(saved.game).turns));
const rivals = (saved) => saved.game.moves.map((_, index) => rivalOf(seatsAt(saved, index)));

test('moves stay credited to the opponent that made them', () => {
  const saved = played(changed(played(against(2), 'f5d6'), 7), 'c3d3');
  expect(rivals(saved)).toEqual([2, 2, 7, 7]);
  expect(detailsOf(saved)).toMatchObject({
    black: 'Player',
    white: 'Outflank level 2 / Outflank level 7',
  });
});

test('an opponent who made no move leaves no trace', () => {
  const saved = played(against(2), 'f5d6');
  expect(changed(changed(saved, 7), 2)).toEqual(saved);
  expect(changed(changed(saved, 7), 4).earlier).toEqual([{ until: 2, seats: saved.seats }]);
});

test('redo brings back the earlier opponent’s moves, and a move by hand replaces them', () => {
  const saved = changed(undone(played(against(2), 'f5d6c3d3')), 7);
  expect(rivals(redone(saved))).toEqual([2, 2, 2, 2]);
  const again = played(saved, 'c3');
  expect(again.undone).toEqual([]);
  expect(rivals(played(again, 'd3'))).toEqual([2, 2, 7, 7]);
});

test('a change before anyone has chosen a move starts the game again', () => {
  const saved = changed(played(against(2, 'white'), 'f5'), 7, 'white');
  expect(saved).toMatchObject({ game: { moves: [] }, earlier: [] });
  expect(isUntouched(saved)).toBe(true);
});

test('through any moves, undos and changes, each move keeps its maker', () => {
  let seed = 7;
  const pick = (options) => {
    seed = (seed * 48271) % 2147483647;
    return options[seed % options.length];
  };
  for (let game = 0; game < 40; game++) {
    let saved = played(against(2), 'f5d6');
    const makers = [2, 2];
    for (let step = 0; step < 30; step++) {
      const { now, turns } = replay(saved.game);
      const action = pick(['move', 'move', 'move', 'undo', 'redo', 'change']);
      if (action === 'move' && now.turn) {
        makers[turns.length] = rivalOf(saved.seats);
        saved = withMove(saved, pick(now.legal).square);
      } else if (action === 'undo' && undoPoint(saved, turns) >= 0) saved = undone(saved);
      else if (action === 'redo') saved = redone(saved);
      else if (action === 'change')
        saved = changed(saved, pick([2, 7, 'friend']), pick(['black', 'white']));
      expect(rivals(saved)).toEqual(makers.slice(0, saved.game.moves.length));
    }
  }
});

const released = Object.values(profile.database.stores.games);

test('every game that the release stored keeps its moves, help and players', () => {
  const seatsOf = ({ kind, level, plays }) =>
    seatsFor(kind === 'friend' ? kind : level, plays === 'black' ? 'white' : 'black');
  expect(released.some(({ earlierOpponents }) => earlierOpponents.length > 0)).toBe(true);
  for (const { opponent, earlierOpponents, ending: _, ...facts } of released) {
    expect(readSavedGame({ ...facts, opponent, earlierOpponents })).toEqual({
      ...facts,
      version: 3,
      seats: seatsOf(opponent),
      earlier: earlierOpponents.map((span) => ({
        until: span.until,
        seats: seatsOf(span.opponent),
      })),
    });
  }
});

test('in version 1, a change after an undo overrides a later one', () => {
  const level = (number) => ({ kind: 'computer', level: number, plays: 'white' });
  const earlierOpponents = [
    { until: 6, opponent: level(2) },
    { until: 2, opponent: level(4) },
  ];
  const saved = readSavedGame({ ...released[0], opponent: level(7), earlierOpponents });
  expect(rivals(saved).slice(0, 4)).toEqual([2, 2, 7, 7]);
});

test.each([
  ['it was written by a newer version', { version: 4 }],
  ['it is damaged (it is not a record)', 'text'],
  ['“version” is missing or wrong', { ...against(2), version: 0 }],
  ['“opponent” is missing or wrong', { ...released[0], opponent: 'nobody' }],
  ['“seats.white.level” is missing or wrong', against(11)],
  ['move 2, a1: the move flips no disc', played(against(2), 'f5a1')],
])('a record is refused because %s', async (cause, stored) => {
  const reading = Promise.resolve(stored).then(readSavedGame);
  expect(await reading.catch(tellError)).toContain(cause);
});
