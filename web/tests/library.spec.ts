import { makeGames, pgnOf } from './collection.ts';
import importV1 from './fixtures/import-v1.json' with { type: 'json' };
import { WIPE_OUT } from './games.ts';
import {
  button,
  computer,
  expect,
  expectAccessible,
  FRIEND,
  moveButtons,
  openBoard,
  putRecords,
  savedGame,
  seedGames,
  square,
  status,
  storedRecords,
  test,
} from './helpers.ts';
import {
  cards,
  dialog,
  downloadBy,
  file,
  importFiles,
  library,
  openLibrary,
  paste,
  shown,
} from './library.ts';

const GAMES = makeGames(48);
const CLUB = file('club.pgn', pgnOf(GAMES));
const search = (page) => page.getByRole('searchbox', { name: 'Search games' });
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

/** A win, a game in progress, and 48 imported games. */
async function fillLibrary(page) {
  await seedGames(page, [
    savedGame(WIPE_OUT, computer(2), { id: 'won' }),
    savedGame('f5d6', FRIEND),
  ]);
  await openLibrary(page);
  await importFiles(page, CLUB);
  await expect(shown(page)).toHaveText('50 games');
}

test('games are found by words, moves, source and result, and Back returns to the list', async ({
  page,
}) => {
  await fillLibrary(page);
  await expect(page.getByRole('row', { name: 'Easy' }).getByRole('cell')).toHaveText([
    '1',
    '0',
    '0',
    '0',
    '0',
    '0',
  ]);
  await expectAccessible(page);
  const FOUND = {
    'CRETEIL zoe': 8,
    '2019': 48,
    easy: 1,
    [GAMES[7].moves.slice(0, 12).join(' ')]: 1,
  };
  for (const [words, count] of Object.entries(FOUND)) {
    await search(page).fill(words);
    await expect(shown(page)).toHaveText(`${count} of 50 games`);
  }
  await search(page).fill('nobody');
  await button(page, 'Show all games').click();
  await choose(page, 'Result', 'You won');
  await expect(cards(page)).toHaveText([/You\s+13.*Easy\s+0.*You won/s]);
  await choose(page, 'Result', 'Any result');
  await choose(page, 'Source', 'Played here');
  await expect(cards(page)).toHaveCount(2);

  await choose(page, 'Source', 'club.pgn (48)');
  await button(page, 'Next page').click();
  await button(page, 'Next page').click();
  await expect(cards(page)).toHaveCount(8);
  await cards(page).first().getByRole('link').click();
  await expect(moveButtons(page)).toHaveCount(GAMES[40].moves.length);
  await page.goBack();
  await expect(library(page)).toContainText('Page 3 of 3');
  await expect(shown(page)).toHaveText('48 of 50 games');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('names and comments are shown as text, at their move, without waiting for the engine', async ({
  page,
}) => {
  await page.route('**/model-*', () => {});
  await openLibrary(page);
  await paste(
    page,
    '[Black "<b>Ann</b>"]\n[White "Bo"]\n[Event "Cup & <i>Co"]\n\n{Round <u>one} 1. f5 d6 {<img src=x> is sharp} 2. c3 *',
  );
  await button(page, 'Review game').click();
  await expect(status(page)).toContainText(/<b>Ann<\/b> against Bo.*Cup & <i>Co.*Round <u>one/s);
  await button(page, 'Next move').click();
  await expect(status(page)).toContainText('1. <b>Ann</b>: f5');
  await expect(status(page)).not.toContainText('sharp');
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('<img src=x> is sharp');
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, black');
  await expectAccessible(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/f5d6c3/);
});

test('a whole import is taken out at once, and deletions are undone last first', async ({
  page,
}) => {
  await fillLibrary(page);
  const before = await storedRecords(page, 'imports');
  await choose(page, 'Source', 'club.pgn (48)');
  await button(page, 'Delete these').click();
  await button(dialog(page), 'Delete').click();
  await expect(shown(page)).toHaveText('0 of 2 games');
  await button(page, 'Show all games').click();
  await button(page, 'Delete all').click();
  await expect(dialog(page)).toContainText(/Delete 1 game\?.*The game in progress stays/s);
  await button(dialog(page), 'Delete').click();
  await expect(cards(page)).toHaveText([/Unfinished, 2 moves/]);

  await button(page, 'Undo').click();
  await expect(page.getByText('Deleted 48 games.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(shown(page)).toHaveText('50 games');
  expect(await storedRecords(page, 'imports')).toEqual(before);
});

test('the games shown are exported, and come back as the same games', async ({ page }) => {
  await fillLibrary(page);
  for (const [format, sample] of [
    ['PGN', 'Outflank level 2'],
    ['Transcript', WIPE_OUT],
  ]) {
    await button(page, 'Export all').click();
    await page.getByRole('radio', { name: format }).check();
    const text = await downloadBy(page, button(page, 'Download'));
    expect(text).toContain(sample);
    await expect(button(page, 'Export all')).toBeFocused();
    expect(await importFiles(page, file('export', text))).toMatch(
      /No new games.*50 games were in your library already/s,
    );
  }
});

test('another tab sees an import and a deletion', async ({ page, context }) => {
  const other = await context.newPage();
  await openLibrary(other);
  await openLibrary(page);
  await importFiles(page, CLUB);
  await expect(shown(other)).toHaveText('48 games');
  await button(cards(page).first(), 'Delete').click();
  await expect(shown(other)).toHaveText('47 games');
});

test('a version 1 import is listed, and damaged or newer ones are kept aside', async ({ page }) => {
  await openBoard(page);
  await putRecords(page, 'imports', {
    [importV1.id]: importV1,
    damaged: { ...importV1, game: { ...importV1.game, moves: 'f5a1' } },
    newer: { version: 99 },
  });
  await openLibrary(page);
  await expect(cards(page)).toHaveText([/Zoé\s+13.*Bo\s+0.*Black won.*1997.*Harbour Cup/s]);
  await expect(page.getByRole('region', { name: 'Kept aside' })).toContainText(
    /damaged \(move 2, a1.*newer version/s,
  );
  await cards(page).getByRole('link').click();
  await moveButtons(page).nth(7).click();
  await expect(status(page)).toContainText('Walks into it');
});

test('the first move reads nothing of the library', async ({ page }) => {
  await fillLibrary(page);
  await page.addInitScript(() => {
    for (const method of ['getAll', 'getAllKeys', 'openCursor'])
      IDBObjectStore.prototype[method] = () => console.error(`${method} on the play screen`);
  });
  // The header looks for games with friends once this has come.
  const looked = page.waitForResponse('**/YourTurn-*.js');
  await openBoard(page);
  await looked;
  await square(page, 'c3').click();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain('unsaved');
  await expect(moveButtons(page)).toHaveCount(3);
});

for (const [isGranted, words] of [
  [true, 'has agreed'],
  [false, 'declined'],
]) {
  test(`persistent storage is asked for at an import, and the browser ${words}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, isGranted);
    await openLibrary(page);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await importFiles(page, CLUB);
    await button(page, 'Backup').click();
    await expect(page.getByRole('region', { name: 'Storage' })).toContainText(words);
    await expectAccessible(page);
  });
}
