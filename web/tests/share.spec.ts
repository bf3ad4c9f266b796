import { readFile } from 'node:fs/promises';
import { SOLVED_DRAW, WIPE_OUT } from './games.ts';
import {
  button,
  computer,
  expect,
  expectAccessible,
  FRIEND,
  moveButtons,
  openBoard,
  openGame,
  square,
  status,
  test,
  typeMoves,
} from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const dialog = (page) => page.getByRole('dialog', { name: 'Share' });
const field = (page) => dialog(page).getByRole('textbox');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function choose(page, ...names) {
  for (const name of names) await dialog(page).getByRole('radio', { name, exact: true }).check();
}

async function share(page, ...names) {
  await button(page, 'Share').click();
  await choose(page, ...names);
}

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** The picture's discs as 64 cells, and the index of the square that bears the last move's dot. */
function readPicture(page) {
  return dialog(page)
    .getByRole('img', { name: /^The board/ })
    .evaluate(async (image) => {
      await image.decode();
      const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
      pen.drawImage(image, 0, 0);
      const cell = (index, below) => {
        const [x, y] = [120 + (index % 8) * 120, 240 + Math.floor(index / 8) * 120 + below];
        const [red, green, blue] = pen.getImageData(x, y, 1, 1).data;
        if (red > 200) return blue > 150 ? 'O' : '*';
        return green > 80 ? '-' : 'X';
      };
      const cells = (below) => Array.from({ length: 64 }, (_, index) => cell(index, below));
      return { discs: cells(36).join(''), marked: cells(0).indexOf('*') };
    });
}

test('the game in play is copied as a link that opens it, by keyboard', async ({ page }) => {
  await openGame(page, 'f5d6c3d3', computer(2));
  await moveButtons(page).nth(2).click();
  await button(page, 'Share').press('Enter');
  await expect(field(page)).toHaveValue(/#\/game\?.*moves=f5d6c3d3&/);
  await expectAccessible(page);
  await button(page, 'Copy').press('Enter');
  await expect(button(page, 'Copied')).toBeFocused();
  const link = await clipboard(page);
  expect(link).toBe(await field(page).inputValue());
  await choose(page, 'This position');
  await expect(button(page, 'Copy')).toBeVisible();
  const position = await field(page).inputValue();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();

  await page.goto(link);
  await expect(status(page)).toContainText('Move 3 of 4: Black played c3');
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Outflank level 2');
  await page.goto(position);
  await expect(status(page)).toContainText('White to move. A shared position.');
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, black');
});

test('every format downloads as shown, and reads back', async ({ page }) => {
  await openGame(page, SOLVED_DRAW, FRIEND);
  await share(page, 'Text');
  await expect(field(page)).toHaveValue(SOLVED_DRAW);
  // iOS zooms in on anything smaller.
  await expect(field(page)).toHaveCSS('font-size', '16px');
  await expectAccessible(page);
  const texts = [];
  for (const [format, extension, start] of [
    ['Transcript', 'txt', /^f5d6/],
    ['PGN', 'pgn', /^\[Event /],
    ['GGF', 'ggf', /^\(;GM\[Othello\]/],
    ['SGF', 'sgf', /^\(;GM\[2\]/],
    ['OBF', 'obf', /^[XO]{64} [XO];/],
  ]) {
    await choose(page, format);
    await expect(field(page)).toHaveValue(start);
    const { name, bytes } = await download(page);
    expect(name).toMatch(new RegExp(`^reversi-2023-11-1\\d\\.${extension}$`));
    expect(`${bytes}`.trim()).toBe((await field(page).inputValue()).trim());
    texts.push(`${bytes}`);
  }
  for (const text of texts) {
    await openBoard(page, './#/analysis?moves=');
    await button(page, 'Paste').click();
    await page.getByRole('textbox', { name: 'Game' }).fill(text);
    await button(page, 'Analyse').click();
    await expect(status(page)).toContainText('Game over: a draw');
  }
});

test('the picture shows the position and the last move, or who played where', async ({ page }) => {
  await openBoard(page, './#/game?moves=f5d6c3&at=2');
  await share(page, 'Picture');
  const rows = (...middle) => `${'-'.repeat(24)}${middle.join('')}${'-'.repeat(16)}`;
  await expect(dialog(page).getByRole('img', { name: /^The board/ })).toHaveAccessibleName(
    'The board. Black 3, White 3. After 2. d6 · Black to move.',
  );
  expect(await readPicture(page)).toEqual({
    discs: rows('---OX---', '---OXX--', '---O----'),
    marked: 43,
  });
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Number the moves' }).check();
  await expect
    .poll(async () => (await readPicture(page)).discs)
    .toBe(rows('---OX---', '---XOX--', '---O----'));

  const { name, bytes } = await download(page);
  expect(name).toBe('reversi.png');
  expect([`${bytes.subarray(1, 4)}`, bytes.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toEqual(['image/png']);
});

test('names make no paths in a file name, and keep their letters', async ({ page }) => {
  const names = new URLSearchParams({
    black: '../../.bashrc\u202e',
    white: `村上 ${'é'.repeat(99)}`,
  });
  await openBoard(page, `./#/game?moves=${WIPE_OUT}&${names}&date=1997`);
  await share(page, 'Text', 'PGN');
  expect((await download(page)).name).toBe(`reversi-bashrc-村上-${'é'.repeat(17)}-1997.pgn`);
});

test('the analysis board shares the variation that is on it', async ({ page }) => {
  await openBoard(page, './#/analysis?moves=f5d6c3&at=1');
  await share(page, 'Text');
  await expect(field(page)).toHaveValue('f5d6c3');
  await page.keyboard.press('Escape');
  await typeMoves(page, 'f6e6');
  await share(page, 'Text');
  await expect(field(page)).toHaveValue('f5f6e6');
});

test('copying works without the clipboard interface, and a refusal is told', async ({ page }) => {
  await page.addInitScript(() => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await openGame(page, 'f5d6', FRIEND);
  await share(page, 'Text');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => window.realClipboard.readText())).toBe('f5d6');

  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await button(page, 'Copied').click();
  await expect(dialog(page)).toContainText('It is selected: copy it by hand.');
  await expect(field(page)).toBeFocused();
  await choose(page, 'Picture');
  await expect(button(page, 'Download')).toBeVisible();
  await expect(button(page, 'Copy')).toBeHidden();
});

test("the device's share sheet gets the link or the picture", async ({ page }) => {
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.sent.push(url ?? files[0].type);
      throw new DOMException('Share canceled', 'AbortError');
    };
  });
  await openGame(page, 'f5d6', FRIEND);
  await share(page);
  const link = await field(page).inputValue();
  await button(page, 'Send').click();
  await expect(dialog(page)).not.toContainText('could not be sent');
  await choose(page, 'Picture');
  await button(page, 'Send').click();
  expect(await page.evaluate(() => window.sent)).toEqual([link, 'image/png']);
});
