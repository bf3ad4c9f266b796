/** Files as players have them: other encodings, score sheets and spreadsheets. */

import { readFileSync } from 'node:fs';
import { WIPE_OUT } from './games.ts';
import { button, expect, expectAccessible, test } from './helpers.ts';
import { dialog, downloadBy, file, importFiles, openLibrary, pickFiles } from './library.ts';

const sample = (name) => file(name, readFileSync(`../crates/formats/tests/records/${name}`));
const encoding = (page) => page.getByRole('combobox', { name: 'Encoding' });
const format = (page, name) => dialog(page).getByRole('radio', { name, exact: true }).check();

test('an encoding is guessed and said, and a choice wins over the guess', async ({ page }) => {
  await openLibrary(page);
  await pickFiles(page, sample('sjisnames.pgn'));
  await expect(dialog(page)).toContainText('黒一');
  await expect(encoding(page)).toHaveAccessibleDescription(/is taken to be Shift_JIS/);
  await button(page, 'Back').click();
  await expect(encoding(page)).toBeHidden();

  // 鈴木 in Shift_JIS, which is too short to be told from Western letters.
  const name = Buffer.from([0x97, 0xe9, 0x96, 0xd8]);
  const pgn = Buffer.concat([Buffer.from('[Black "'), name, Buffer.from(`"]\n${WIPE_OUT}`)]);
  await page.getByLabel('Choose files').setInputFiles(file('suzuki.pgn', pgn));
  await expect(encoding(page)).toHaveAccessibleDescription(/is taken to be windows-1252/);
  await encoding(page).selectOption('Japanese (Shift_JIS)');
  await expect(dialog(page)).toContainText('鈴木');
  await expect(encoding(page)).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Review game').click();
  await expect(page.getByRole('main')).toContainText('鈴木');
});

test('a file in UTF-8 needs neither the choice nor the tables', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openLibrary(page);
  await pickFiles(page, sample('score-sheet.csv'));
  await expect(button(page, 'Review game')).toBeVisible();
  await expect(encoding(page)).toBeHidden();
  const modules = () => new Set(fetched.filter((url) => url.endsWith('.wasm'))).size;
  await button(page, 'Review game').click();
  await expect(page.getByText('Opening: Central Rose-Bill')).toBeVisible();
  const before = modules();
  await openLibrary(page);
  await pickFiles(page, sample('sjis.txt'));
  await expect(encoding(page)).toBeVisible();
  expect(modules()).toBe(before + 1);
});

test('score sheets and spreadsheets are exported, and read back as the same games', async ({
  page,
}) => {
  await openLibrary(page);
  await importFiles(page, file('club.csv', `Noir;Blanc;Coups\n=1+1;Zoé;${WIPE_OUT}\nCy;Di;f5d6c3`));
  for (const [name, expected] of [
    ['CSV', /^\ufeffBlack,White,[\s\S]*\n"'=1\+1","Zoé",/],
    ['Score sheet', /\n5 \| {4}\| {4}\| {2}9 \| ## \| \(\) \| {2}8 \| {2}5 \| {4}\|\n/],
  ]) {
    await button(page, 'Export all').click();
    await format(page, name);
    const text = await downloadBy(page, button(page, 'Download'));
    expect(text).toMatch(expected);
    expect(await importFiles(page, file('again', text))).toContain(
      '2 games were in your library already',
    );
  }
});
