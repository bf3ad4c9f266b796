import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessible,
  FRIEND,
  moveButtons,
  newGame,
  openBoard,
  openGame,
  square,
  storedRecords,
  test,
} from './helpers.ts';
import {
  cards,
  dialog,
  downloadBackup,
  file,
  importFiles,
  openLibrary,
  pickFiles,
  shown,
} from './library.ts';
import { doubleTap } from './taps.ts';

/** Downloaded from the page: two games played, one imported and reviewed, a puzzle, and sound on. */
const BACKUP_V1 = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8');
const { records: RECORDS, ...HEADER } = JSON.parse(BACKUP_V1);

async function isSoundOn(page) {
  await button(page, 'Settings').click();
  const isOn = await page.getByRole('checkbox', { name: /^Sound/ }).isChecked();
  await button(page, 'Close').click();
  return isOn;
}

test('a version 1 backup brings games, reviews, progress and settings, and only once', async ({
  page,
}) => {
  await openLibrary(page);
  await button(page, 'Backup').click();
  await page.getByLabel('Restore a backup').setInputFiles(file('any name', BACKUP_V1));
  await expect(dialog(page)).toContainText('3 games, 1 review, your progress and your settings');
  await expectAccessible(page);
  await button(page, 'Restore').click();
  await button(page, 'Show games').click();
  await expect(shown(page)).toHaveText('3 games');
  expect(await isSoundOn(page)).toBe(true);
  expect(await importFiles(page, file('again', BACKUP_V1))).toMatch(
    /No new games.*3 games were in your library already/s,
  );

  expect(await storedRecords(page, 'reviews')).toHaveLength(1);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await expect(page.getByText('You have solved 1 of')).toBeVisible();
});

test('a backup saved again as UTF-16 still reads', async ({ page }) => {
  await openLibrary(page);
  const content = Buffer.from(BACKUP_V1, 'utf16le');
  expect(await importFiles(page, file('backup', content))).toContain('Added 3 games');
  await expect(cards(page).filter({ hasText: 'Zoé' })).toHaveCount(1);
});

test('a newer backup is refused with the cause', async ({ page }) => {
  await openLibrary(page);
  await pickFiles(page, file('backup', JSON.stringify({ ...HEADER, version: 2 })));
  await expect(page.getByRole('alert')).toHaveText(/^This backup was made by a newer version/);
});

test('a backup that is cut short or partly damaged gives up the rest', async ({ page }) => {
  const lines = BACKUP_V1.split('\n').slice(0, 5);
  lines[3] = lines[3].replace('"e6f4', '"e6a1');
  await openLibrary(page);
  await pickFiles(page, file('backup', lines.join('\n').slice(0, -20)));
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    `The file is incomplete: it lacks ${RECORDS.length - 4} records.`,
    /^Record 3, an imported game: it is damaged \(move 2, a1/,
    'Record 4 is damaged.',
  ]);
  await button(page, 'Restore the rest').click();
  await expect(dialog(page)).toContainText('Added 2 games');
});

test('a game in progress goes to a new device and back, and stays one game', async ({
  page,
  browser,
  contextOptions,
}) => {
  await openGame(page, 'f5d6', FRIEND);
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: /^Sound/ }).check();
  await button(page, 'Close').click();
  await openLibrary(page);
  const there = file('backup', await downloadBackup(page));

  const other = await browser.newPage(contextOptions);
  await openBoard(other);
  await newGame(other, 'White');
  await openLibrary(other);
  expect(await importFiles(other, there)).toContain('Your settings are now the backup’s');
  expect(await isSoundOn(other)).toBe(true);
  await button(other, 'Continue').click();
  await square(other, 'c3').click();
  await openLibrary(other);
  await expect(cards(other)).toHaveText([/Unfinished, 3 moves/]);
  const back = file('backup', await downloadBackup(other));
  await other.close();

  expect(await importFiles(page, back)).toContain('1 game was brought up to date');
  await expect(cards(page)).toHaveText([/Unfinished, 3 moves/]);
  await button(page, 'Continue').click();
  await expect(moveButtons(page)).toHaveCount(3);
});

test('the dialog warns of Safari, and gives the focus back', async ({ page }) => {
  await openLibrary(page);
  await button(page, 'Backup').press('Enter');
  await expect(dialog(page)).toContainText(/Safari.*seven days.*back up, install, restore/);
  await page.getByLabel('Restore a backup').setInputFiles(file('backup', BACKUP_V1));
  await button(page, 'Restore').press('Enter');
  await button(page, 'Done').press('Enter');
  await expect(button(page, 'Backup')).toBeFocused();
});

test('a double tap on Restore restores', async ({ page }) => {
  await openLibrary(page);
  await pickFiles(page, file('backup', BACKUP_V1));
  await doubleTap(page, button(page, 'Restore'));
  await expect(dialog(page)).toContainText('Added 3 games');
});
