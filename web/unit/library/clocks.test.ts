import './workers.ts';
import { beforeEach, expect, test } from 'vitest';
import { outcomeOf } from '../../src/model/caption.ts';
import { readImportedGame } from '../../src/model/imported-game.ts';
import { recordByLevel } from '../../src/model/record.ts';
import { readSavedGame } from '../../src/model/saved-game.ts';
import { loadRecords } from '../../src/services/records/records.ts';
import { fullGameOf } from '../../src/services/storage/library.ts';
import v2 from '../../tests/fixtures/games-v2.json' with { type: 'json' };
import {
  backUp,
  fates,
  fileOf,
  gameAfter,
  importFiles,
  listed,
  newDevice,
  put,
  putGames,
  restore,
} from './device.ts';

beforeEach(newDevice);

const CLOCK = { initial: 300_000, increment: 3000 };
const TIMES = [null, null, 7250, null];

const lostOnTime = () =>
  gameAfter('f5d6c3d3', {
    game: { stopped: 'black-time' },
    clock: { ...CLOCK, times: TIMES, spent: 0 },
  });

test('a played game of version 2 opens as it was', () => {
  const [{ ending: _, ...old }] = v2.games;
  expect(old).toMatchObject({ version: 2, game: { resigned: 'white' } });
  expect(readSavedGame(old)).toEqual({ ...old, version: 3 });
});

test('an import of version 2 gets the result that it could only note', () => {
  const told = v2.imports.map(readImportedGame).map((game) => {
    expect(game.notes).toHaveLength(game.ending.result ? 0 : 1);
    return [game.details.black, game.ending.result && outcomeOf(game)];
  });
  expect(Object.fromEntries(told)).toEqual({
    'GGF time': 'White won on time',
    'GGF win on time': 'Black won on time',
    'GGF agreed': 'Drawn by agreement',
    'GGF level': null,
    'GGF agreed win': null,
    'SGF time': 'Black won on time',
    'SGF agreed': 'Drawn by agreement',
    'SGF forfeit': null,
    'Quest time': 'Black won on time',
    'Quest resigned': 'Black won by resignation',
    'Quest gone': null,
    'PGN agreed': 'Drawn by agreement',
    'PGN time': null,
  });
});

test('importing the file again supplies what version 2 did not keep', async () => {
  const old = v2.imports.find(({ details }) => details.black === 'PGN time');
  await put('imports', { [old.id]: old });
  const tags = '[Black "PGN time"]\n[TimeControl "60"]\n[Termination "time forfeit"]';
  const file = fileOf(`${tags}\n\n1. f5 f4 {[%clk 0:00:58]} 0-1`);
  expect(fates(await importFiles(file))).toEqual(['completed']);
  const [entry] = await listed();
  expect(outcomeOf(entry)).toBe('White won on time');
  expect(entry.details).toMatchObject({ clock: { initial: 60_000 }, times: [null, 2000] });
  expect(entry.imported.notes).toEqual([]);
  expect(fates(await importFiles(file))).toEqual(['duplicate']);
});

test('a loss on time is a loss in the record, and travels in a backup', async () => {
  await putGames(lostOnTime());
  const backup = await backUp();
  await newDevice();
  await restore(backup);
  const entries = await listed();
  expect(entries[0].saved.clock).toEqual(lostOnTime().clock);
  expect(outcomeOf(entries[0])).toBe('Easy won on time');
  expect(recordByLevel(entries)).toMatchObject([{ level: 2, unaided: { lost: 1 } }]);
});

test.each(['ggf', 'pgn', 'sgf'])(
  '%s carries the flag and the times to another device',
  async (format) => {
    await putGames(lostOnTime());
    const file = fileOf((await loadRecords()).writeGame(fullGameOf((await listed())[0]), format));
    expect(fates(await importFiles(file))).toEqual(['duplicate']);
    await newDevice();
    await importFiles(file);
    const backup = await backUp();
    await newDevice();
    await restore(backup);
    expect(await listed()).toMatchObject([
      { game: { stopped: 'black-time' }, details: { clock: CLOCK, times: TIMES } },
    ]);
  },
);
