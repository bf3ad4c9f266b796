import { WIPE_OUT } from './games.ts';
import {
  button,
  computer,
  expect,
  FRIEND,
  moveButtons,
  newGame,
  openBoard,
  openGame,
  square,
  test,
} from './helpers.ts';

const dialog = (page) => page.getByRole('dialog');
const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
const expectOnBoard = (page) => expect(page.getByRole('grid').locator(':focus')).toHaveCount(1);

test('the screen has the focus at the start, after a link and after a tap on a margin', async ({
  page,
}) => {
  await openBoard(page);
  await expect(page.getByRole('main', { name: 'Play' })).toBeFocused();
  await page.mouse.click(2, 2);
  await expectOnBoard(page);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('main', { name: 'Games' })).toBeFocused();
});

test('the focus goes to the board when a dialog’s opener has gone', async ({ page }) => {
  await openGame(page, 'f5d6', computer(2));
  await button(page, 'Change opponent').press('Enter');
  await radio(dialog(page), 'White').check();
  await dialog(page)
    .getByRole('button', { name: /Continue/ })
    .press('Enter');
  await expectOnBoard(page);
});

test('the focus returns to Menu from a dialog that the menu opened', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openBoard(page);
  await button(page, 'Menu').press('Enter');
  await button(page, 'Settings').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
});

test('Share gets the focus back, and passes it to the board if the game ends under it', async ({
  page,
}) => {
  await openGame(page, WIPE_OUT, FRIEND);
  await button(page, 'Share').press('Enter');
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();

  await button(page, 'Undo').click();
  await button(page, 'Share').focus();
  await button(page, 'Redo').dispatchEvent('click');
  await expectOnBoard(page);
});

test('a control that is hidden or disabled gives up the focus, and one that moves keeps it', async ({
  page,
}) => {
  await openBoard(page);
  await page.getByRole('link', { name: 'Guide' }).focus();
  await page.setViewportSize({ width: 390, height: 844 });
  await expectOnBoard(page);
  await button(page, 'Turn board').focus();
  await button(page, 'Turn board').evaluate((control) => control.parentNode.append(control));
  await expect(button(page, 'Turn board')).toBeFocused();
  await button(page, 'Turn board').evaluate((control) => control.toggleAttribute('disabled'));
  await expectOnBoard(page);
});

test('board keys work after a level is clicked, and after Start game', async ({ page }) => {
  await openBoard(page);
  await radio(page, 'Two players').click();
  await page.keyboard.press('ArrowLeft');
  await expect(square(page, 'c3')).toBeFocused();
  await expect(radio(page, 'Two players')).toBeChecked();

  await newGame(page);
  await expectOnBoard(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(moveButtons(page)).toHaveText([/c4/]);
});

test('the levels keep their own arrows for the keyboard, and let a square be typed', async ({
  page,
}) => {
  await openBoard(page);
  await radio(page, 'Easy').press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(radio(page, 'Hard')).toBeFocused();
  await expect(radio(page, 'Hard')).toBeChecked();
  await page.keyboard.type('f5');
  await expect(moveButtons(page).first()).toHaveText(/f5/);
});
