import './workers.ts';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readMoves, recordOf } from '../../src/model/rules.ts';
import { createGame } from '../../src/model/saved-game.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { readReview } from '../../src/model/stored-review.ts';
import { isBackup, readBackup } from '../../src/services/backup/read.ts';
import { loadGame } from '../../src/services/storage/games.ts';
import { session } from '../../src/state/session.svelte.ts';
import { changeSettings, settings } from '../../src/state/settings.svelte.ts';
import { t, tellError } from '../../src/text/words.ts';
import { SOLVED_DRAW } from '../../tests/games.ts';
import {
  backUp,
  backupOf,
  fates,
  gameAfter,
  listed,
  listedMoves,
  newDevice,
  play,
  put,
  putGames,
  restore,
  stored,
} from './device.ts';

const RELEASED = readFileSync('tests/fixtures/release-backup.json', 'utf8');
const BACKUP_V1 = readFileSync('tests/fixtures/backup-v1.json', 'utf8');

const recordsOf = (text, kind) => JSON.parse(text).records.filter((it) => it.kind === kind);
const byId = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id));

beforeEach(newDevice);

test('the release’s backup restores whole, and only once', async () => {
  const { placed, tookSettings } = await restore(RELEASED);
  const games = ['played', 'imported'].flatMap((kind) => recordsOf(RELEASED, kind));
  expect(placed).toMatchObject(games.map(({ id }) => ({ id, fate: 'added' })));
  const entries = await listed();
  for (const { id, value } of games) {
    const { saved, imported } = entries.find((entry) => entry.id === id);
    const { version, opponent, earlierOpponents, source, notes, ending, ...unchanged } = value;
    expect(saved ?? imported).toMatchObject(unchanged);
    if (imported) expect(imported.notes.map((note) => t(note))).toEqual(notes);
  }
  const reviews = byId(recordsOf(RELEASED, 'review')).map(({ value }) => readReview(value));
  expect((await stored('reviews')).map(readReview)).toEqual(reviews);
  for (const { value } of recordsOf(RELEASED, 'progress'))
    expect(await stored('values')).toContainEqual(value);
  expect(tookSettings).toBe(true);
  expect(settings).toMatchObject({ showLegal: false, sound: true, turned: true, side: 'white' });

  expect(new Set(fates((await restore(RELEASED)).placed))).toEqual(new Set(['duplicate']));
  expect(await listed()).toEqual(entries);
});

test('a new backup holds the same after a journey through another device', async () => {
  await restore(RELEASED);
  const first = await backUp();
  await newDevice();
  await restore(first);
  expect(JSON.parse(await backUp()).records).toEqual(JSON.parse(first).records);
  expect(JSON.parse(first).count).toBe(JSON.parse(RELEASED).count);
});

test('a game in progress is one game after Continue on a new device, and keeps its time', async () => {
  await play('f5d6');
  const { id, updatedAt } = session.kept;
  const backup = await backUp();
  await newDevice();
  await restore(backup);
  session.resume((await loadGame(id)).saved);
  await session.settled();
  expect(await listed()).toMatchObject([{ id, time: updatedAt }]);
  await play('c3');
  expect(await listedMoves()).toEqual(['f5d6c3']);
});

test('a game played on elsewhere is brought up to date on the board', async () => {
  await play('f5d6');
  const { game, ...rest } = session.kept;
  const further = { ...rest, game: { ...game, moves: readMoves('f5d6c3d3') } };
  expect(fates((await restore(backupOf('played', further))).placed)).toEqual(['completed']);
  await play('c4');
  expect(await listedMoves()).toEqual(['f5d6c3d3c4']);
});

test('two tabs that restore one backup at once add each game once', async () => {
  const backup = backupOf('played', gameAfter('f5d6'));
  await Promise.all([restore(backup), restore(backup)]);
  expect(await listedMoves()).toEqual(['f5d6']);
});

test('a game started on the new device costs none of the backup’s settings', async () => {
  changeSettings({ sound: true, turned: true });
  const backup = await backUp();
  await newDevice();
  changeSettings({ side: 'white' });
  session.start(createGame(recordOf(), seatsFor(2, 'white'), 'standard'));
  expect((await restore(backup)).tookSettings).toBe(true);
  expect(settings).toMatchObject({ sound: true, turned: true, side: 'white' });
});

/** One game after so many moves of the perfect game, last played at this time. */
const stateOf = (count, updatedAt, { next = '', ...fields } = {}) =>
  gameAfter(SOLVED_DRAW.slice(0, 2 * count) + next, {
    id: 'one',
    seed: 1,
    startedAt: 0,
    updatedAt,
    ...fields,
  });

test.each([
  ['went further there', stateOf(4, 1), stateOf(8, 2), [8]],
  ['went further here', stateOf(8, 2), stateOf(4, 1), [8]],
  ['went further on a slow clock', stateOf(4, 3), stateOf(10, 2), [10]],
  ['went two ways', stateOf(1, 2, { next: 'f6' }), stateOf(6, 1), [2, 6]],
  ['was taken back here', stateOf(2, 2, { undone: ['c3', 'd3'] }), stateOf(4, 1), [2]],
  [
    'was resigned here, and played on there',
    stateOf(4, 1, { game: { resigned: 'black' } }),
    stateOf(8, 2),
    [4, 8],
  ],
  [
    'ended here, and was taken back there',
    stateOf(60, 1),
    stateOf(59, 2, { undone: ['h6'] }),
    [60],
  ],
])('of a game that %s, the right states are kept', async (_, here, there, lengths) => {
  await putGames(here);
  for (const _again of [1, 2]) {
    await restore(backupOf('played', there));
    expect((await listed()).map(({ saved }) => saved.game.moves.length).sort()).toEqual(lengths);
  }
});

test.each([
  ['the same state', 4],
  ['an earlier state', 2],
  ['a later state', 6],
])('help stays taken when either side is %s of the other', async (_, count) => {
  await putGames(stateOf(4, 4, { usedHint: true }));
  await restore(backupOf('played', stateOf(count, count, { usedUndo: true })));
  expect(await stored('games')).toMatchObject([{ usedHint: true, usedUndo: true }]);
});

test('help taken elsewhere reaches the game on the board, and the next backup', async () => {
  await play('f5d6');
  await restore(backupOf('played', { ...session.kept, usedHint: true }));
  expect(recordsOf(await backUp(), 'played')).toMatchObject([{ value: { usedHint: true } }]);
});

test('further progress here is not undone', async () => {
  await put('values', { lessons: { version: 1, tasks: { a: 'unaided', b: 'tried' } } });
  await restore(
    backupOf('progress', { id: 'lessons', version: 1, tasks: { a: 'tried', b: 'solved' } }),
  );
  expect(await stored('values')).toEqual([{ version: 1, tasks: { a: 'unaided', b: 'solved' } }]);
});

test('a backup holds the saves that this version cannot read', async () => {
  const newer = { version: 99, id: 'newer' };
  await putGames(newer);
  expect(recordsOf(await backUp(), 'played')).toEqual([
    { kind: 'played', id: 'newer', value: newer },
  ]);
});

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte-order mark and CRLF', `\ufeff${BACKUP_V1.replaceAll('\n', '\r\n')}`],
  ['UTF-16', utf16(`\ufeff${BACKUP_V1}`)],
  ['UTF-16 with no mark', utf16(BACKUP_V1)],
  ['big-endian UTF-16', utf16(`\ufeff${BACKUP_V1}`).swap16()],
  ['big-endian UTF-16 with no mark', utf16(BACKUP_V1).swap16()],
  ['indentation', JSON.stringify(JSON.parse(BACKUP_V1), null, 2)],
  ['a line separator in a comment', BACKUP_V1.replace('Walks into', 'Walks\u2028into')],
  ['zeros after its end', BACKUP_V1.padEnd(8192, '\0')],
])('a backup saved again with %s still reads', async (_, content) => {
  const file = new Blob([content]);
  expect(await isBackup(file)).toBe(true);
  const { played, imported } = await readBackup(file);
  expect([played.length, imported[0].details.black]).toEqual([2, 'Zoé']);
});

test.each([
  ['was made by a newer version', BACKUP_V1.replace('"version":1', '"version":2')],
  ['is damaged (“records” is missing or wrong)', BACKUP_V1.replace('"records"', '"rekords"')],
  ['is damaged (it is cut short', BACKUP_V1.slice(0, 40)],
])('a backup that %s is refused with the cause', async (cause, content) => {
  expect(await restore(content).catch(tellError)).toContain(`This backup ${cause}`);
});
