import { button, expect, FRIEND, newGame, openBoard, openGame, square, test } from './helpers.ts';

const dialog = (page) => page.getByRole('dialog');
const screen = (page, name) => page.getByRole('main', { name });

/** The addresses that Back would pass through, ending with the present one. */
const expectTrail = (page, hashes) =>
  expect
    .poll(() =>
      page.evaluate(() =>
        navigation
          .entries()
          .slice(0, navigation.currentEntry.index + 1)
          .map(({ url }) => new URL(url))
          .filter(({ pathname }) => !pathname.endsWith('blank'))
          .map(({ hash }) => hash),
      ),
    )
    .toEqual(hashes);

test('Back closes a dialog and stays on the screen, however the dialog was opened', async ({
  page,
}) => {
  await openGame(page, 'f5', FRIEND);
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  for (const name of ['Settings', 'New game', 'Resign']) {
    await button(page, name).click();
    await expect(dialog(page)).toBeVisible();
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await expect(button(page, name)).toBeFocused();
    await expectTrail(page, ['', '#/games', '#/play']);
  }
});

test('a dialog leaves no entry behind, however it is closed', async ({ page }) => {
  await openBoard(page);
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Close').click(),
    () => page.mouse.click(2, 2),
    () => page.reload(),
  ]) {
    await button(page, 'Settings').click();
    await expectTrail(page, ['', '']);
    await close();
    await expect(square(page, 'a1')).toBeVisible();
    await expect(dialog(page)).toBeHidden();
    await expectTrail(page, ['']);
  }
  await newGame(page);
  await expectTrail(page, ['#/']);
});

test('a dialog that leads to another screen is not returned to', async ({ page }) => {
  await page.goto('./#/games');
  await newGame(page);
  await expect(screen(page, 'Play')).toBeVisible();
  await expectTrail(page, ['#/games', '#/']);
});

test('a new address closes the dialog, and Back from it passes the dialog by', async ({ page }) => {
  await openBoard(page);
  await button(page, 'Settings').click();
  await expect(dialog(page)).toBeVisible();
  await page.goto('./#/games');
  await expect(dialog(page)).toBeHidden();
  await page.goBack();
  await expect(screen(page, 'Play')).toBeVisible();
  await expectTrail(page, ['']);
});

test('the phone menu closes on Back, and its links and dialogs take its entry', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openBoard(page);
  await button(page, 'Menu').click();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();

  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(screen(page, 'Games')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await expectTrail(page, ['', '#/games', '#/games']);
  await page.goBack();
  await expect(dialog(page)).toBeHidden();

  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Guide' }).click();
  await expect(page).toHaveURL(/guide\/$/);
  await page.goBack();
  await expect(screen(page, 'Games')).toBeVisible();
  await expectTrail(page, ['', '#/games']);
});
