import { BLACK_IS_SKIPPED, OUT_OF_BOOK, SOLVED_DRAW, THREE_IN_A_ROW, WIPE_OUT } from './games.ts';
import {
  awaitComputer,
  button,
  computer,
  expect,
  expectAccessible,
  FRIEND,
  freezeTime,
  isOver,
  legalSquares,
  moveButtons,
  newGame,
  openBoard,
  openGame,
  square,
  status,
  storedRecords,
  test,
  typeMoves,
} from './helpers.ts';

test('the address opens on a game against Easy that can be played to its end', async ({ page }) => {
  await page.clock.install();
  await openBoard(page);
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, white');
  await expect(square(page, 'd3')).toHaveAccessibleName('d3, empty, legal move');
  await expect(legalSquares(page)).toHaveCount(4);
  await expectAccessible(page);

  while (!(await isOver(page))) {
    await page.locator('[aria-label*="legal move"]').first().dispatchEvent('click');
    await awaitComputer(page);
  }
  const black = await page.getByRole('button', { name: /^[a-h][1-8], black/ }).count();
  const white = await page.getByRole('button', { name: /^[a-h][1-8], white/ }).count();
  await expect(status(page)).toContainText(`Black ${black}, White ${white}.`);
  await expect(status(page)).toContainText(
    ['Easy wins', 'A draw', 'You win'][Math.sign(black - white) + 1],
  );
  await expectAccessible(page);

  await button(page, 'Rematch').click();
  await expect(legalSquares(page)).toHaveCount(4);
  await expect.poll(async () => (await storedRecords(page)).length).toBe(2);
});

test('two players reach the solved draw by keyboard alone', async ({ page }) => {
  await openBoard(page);
  await page.getByRole('radio', { name: 'Easy' }).press('ArrowLeft');
  await expect(status(page)).toContainText('Black to move');
  await page.keyboard.press('Shift+Tab');
  await expect(square(page, 'd3')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await expect(status(page)).toContainText('Black f5 flips e5.');
  await typeMoves(page, SOLVED_DRAW.slice(2));
  await expect(status(page)).toContainText('A draw, 32–32');
});

test('a wipe-out gives the discs and the tournament score', async ({ page }) => {
  await openGame(page, '', FRIEND);
  await typeMoves(page, WIPE_OUT);
  await expect(status(page)).toContainText('Black wins, 13–0');
  await expect(status(page)).toContainText('Tournament score 64–0');
  await expect(square(page, 'c5')).toBeInViewport();
});

test('a player with no move is skipped, and told', async ({ page }) => {
  await openGame(page, '', FRIEND);
  await typeMoves(page, BLACK_IS_SKIPPED);
  await expect(status(page)).toContainText('Black has no move and is skipped.');
  await typeMoves(page, 'c5');
  await expect(status(page)).toContainText('White played c5');
});

test('your skip can be read before and after the computer plays on', async ({ page }) => {
  await freezeTime(page);
  await openGame(page, BLACK_IS_SKIPPED, computer(2));
  await page.clock.runFor(2000);
  await expect(status(page)).toContainText('You have no move and are skipped.');
  await awaitComputer(page);
  await expect(status(page)).toContainText('You had no move and were skipped');

  await button(page, 'Undo').click();
  await expect(moveButtons(page)).toHaveCount(6);
  await button(page, 'Redo').click();
  await expect(status(page)).toContainText('Your turn');
  await expect(moveButtons(page).nth(8)).toBeAttached();
});

test('several skips in a row are counted', async ({ page }) => {
  await openGame(page, '', computer(2, 'black'), {
    game: { start: THREE_IN_A_ROW, moves: [], given: 0, resigned: null },
  });
  await typeMoves(page, 'c1');
  await expect(status(page)).toContainText('Easy has no move and is skipped.');
  await typeMoves(page, 'c3');
  await expect(status(page)).toContainText('skipped, 2 times in a row');
  await expect(status(page)).toContainText('Your turn again');
});

test('a square that cannot be played says why', async ({ page }) => {
  await openBoard(page);
  await square(page, 'a1').click();
  await expect(status(page)).toContainText('A disc on a1 would flip nothing');
  await square(page, 'd4').click();
  await expect(status(page)).toContainText('already a disc on d4');
});

test('a stray tap leaves the notice of a skip to be read', async ({ page }) => {
  await openGame(page, BLACK_IS_SKIPPED, FRIEND);
  await square(page, 'h6').click();
  await expect(square(page, 'h6')).toBeFocused();
  await expect(status(page)).toContainText('Black has no move and is skipped');
});

test('undo in mid-thought stops the search, and no stale move arrives', async ({ page }) => {
  await freezeTime(page);
  await openGame(page, OUT_OF_BOOK, computer(10));
  const replaced = page.waitForEvent('worker').then((worker) => worker.waitForEvent('close'));
  // Undoing from inside the page makes sure that the search is still running.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request);
      if (!request.path.includes('ask')) return;
      Worker.prototype.postMessage = postMessage;
      const undo = [...document.querySelectorAll('button')].find(
        (it) => it.textContent.trim() === 'Undo',
      );
      queueMicrotask(() => undo.click());
    };
  });
  await legalSquares(page).first().click();
  await replaced;
  await page.clock.runFor(5000);
  await expect(moveButtons(page)).toHaveCount(6);

  await button(page, 'Redo').click();
  await awaitComputer(page);
  await expect(moveButtons(page)).toHaveCount(8);
});

test('the move list steps through the game without changing it', async ({ page }) => {
  await openGame(page, 'f5d6c3', FRIEND);
  await moveButtons(page).first().click();
  await expect(square(page, 'd6')).toHaveAccessibleName('d6, empty');
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Move 2 of 3');
  await expect(moveButtons(page).nth(1)).toBeFocused();
  await square(page, 'a1').click();
  await expect(square(page, 'c3')).toHaveAccessibleName('c3, black, last move');
});

test('the opponent can be changed in mid-game', async ({ page }) => {
  await openGame(page, 'f5d6c3', FRIEND);
  await button(page, 'Change opponent').click();
  await page.getByRole('radio', { name: 'Medium' }).check();
  await page.getByRole('radio', { name: 'Black' }).check();
  await expectAccessible(page);
  await button(page, 'Continue game').click();
  await expect(status(page)).toContainText('Medium played');
  await expect(moveButtons(page)).toHaveCount(4);
  await moveButtons(page).nth(1).click();
  await expect(status(page)).toContainText('White played d6');
});

test('resigning and starting afresh both ask first', async ({ page }) => {
  await openGame(page, 'f5d6', computer(2));
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toContainText('Leave the game in progress?');
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await expect(moveButtons(page)).toHaveCount(2);

  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(status(page)).toContainText('Easy wins. You resigned.');

  await newGame(page, 'Hard', 'White');
  await expect(status(page)).toContainText('Hard played');
  await expect(moveButtons(page)).toHaveCount(1);
});
