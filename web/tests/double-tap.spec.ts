import { SOLVED_DRAW, WIPE_OUT } from './games.ts';
import {
  button,
  computer,
  expect,
  FRIEND,
  moveButtons,
  openGame,
  square,
  status,
  test,
} from './helpers.ts';
import { doubleTap } from './taps.ts';

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const dialog = (page) => page.getByRole('dialog');
const shows = (locator) => () => expect(locator).toBeVisible();
const hides = (locator) => () => expect(locator).toBeHidden();

/** Records every square that the page lets a tap reach. */
async function watchSquares(page) {
  await page.getByRole('grid').evaluate((grid) => {
    window.reached = [];
    for (const type of ['pointerup', 'click'])
      grid.addEventListener(type, ({ target }) => window.reached.push(target.ariaLabel));
  });
  return () => page.evaluate(() => window.reached);
}

for (const by of ['touch', 'pen', 'mouse']) {
  test(`${by}: the menu's backdrop plays no move, and its button opens it once`, async ({
    page,
  }) => {
    await openGame(page, '', FRIEND);
    await doubleTap(page, button(page, 'Menu'), { by, between: shows(dialog(page)) });
    await expect(dialog(page)).toBeVisible();
    await doubleTap(page, square(page, 'c4'), { by, between: hides(dialog(page)) });
    await page.keyboard.type('f5');
    await expect(moveButtons(page)).toHaveText([/f5/]);
  });

  test(`${by}: quick taps on an unchanged control all count`, async ({ page }) => {
    await openGame(page, SOLVED_DRAW.slice(0, 20), FRIEND);
    await doubleTap(page, button(page, 'Undo'), { by });
    await expect(moveButtons(page)).toHaveCount(8);
    await doubleTap(page, button(page, 'Previous move'), { by });
    await expect(status(page)).toContainText('Move 6 of 8');
  });
}

test('a dialog stays open under the tap that opened it, and shields the board', async ({
  page,
}) => {
  await openGame(page, 'f5d6', FRIEND);
  await doubleTap(page, button(page, 'Resign'), { between: shows(dialog(page)) });
  await expect(dialog(page)).toBeVisible();
  const reached = await watchSquares(page);
  await doubleTap(page, button(page, 'Keep playing'), { between: hides(dialog(page)) });
  expect(await reached()).toEqual([]);

  await button(page, 'New game').click();
  await expect(dialog(page)).toBeVisible();
  await doubleTap(page, square(page, 'd1'), { between: hides(dialog(page)) });
  expect(await reached()).toEqual([]);
});

test('Rematch keeps the level', async ({ page }) => {
  await openGame(page, WIPE_OUT, computer(2));
  const rematch = button(page, 'Rematch');
  const { x, y, width, height } = await rematch.boundingBox();
  // Medium comes to lie under this end of the button.
  const point = { x: x + width - 10, y: y + height / 2 };
  await doubleTap(page, point, { between: hides(rematch) });
  expect(await page.evaluate((at) => document.elementFromPoint(at.x, at.y).type, point)).toBe(
    'radio',
  );
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
});

test('a move tapped twice is not refused for being taken', async ({ page }) => {
  await openGame(page, '', FRIEND);
  await doubleTap(page, square(page, 'f5'));
  await expect(status(page)).toContainText('Black played f5');
});
