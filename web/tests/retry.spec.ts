import { button, expect, expectAccessible, legalSquares, square, status, test } from './helpers.ts';
import { bestSquare, blunder, link, openKeptReview, openReview } from './reviewing.ts';
import { doubleTap } from './taps.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const focusedSquare = (page) => page.getByRole('grid').locator(':focus');

const openThreeBlunders = (page) =>
  openKeptReview(page, 'f5d6c3d3c4', { f5: blunder('e6'), c3: blunder('c5'), c4: blunder('e3') });

test('a mistake is tried again with the answer hidden, and each try gets its reason', async ({
  page,
}) => {
  await openReview(page, '?move=8');
  const best = await bestSquare(page);
  await link(page, 'Try again').press('Enter');
  await expect(status(page)).toContainText('Find a better move');
  await expect(title(page)).toHaveText('Mistake 1 of 1');
  await expect(focusedSquare(page)).toBeVisible();
  await expect(square(page, best)).toHaveAccessibleName(`${best}, empty, legal move`);
  await expectAccessible(page);

  await page.keyboard.type('f5');
  await expect(status(page)).toContainText(/f5 is a blunder.*f5 .*Try another move/s);
  await expect(page.getByRole('main')).not.toContainText(best);
  await page.keyboard.type(best);
  await expect(status(page)).toContainText(/You found it.*In the game: f5 /s);
  await expect(legalSquares(page)).toHaveCount(0);
  await expect(button(page, 'Finish')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('You put right 1 of 1 mistake');
  await expect(title(page)).toBeFocused();
  await expectAccessible(page);
  await link(page, 'Move 8, f5').click();
  await expect(status(page)).toContainText('8. You: f5');
});

test('all the mistakes come in turn, and the missed ones again', async ({ page }) => {
  await openThreeBlunders(page);
  await link(page, 'Try your mistakes again').click();
  for (const place of [1, 2, 3]) {
    await expect(title(page)).toHaveText(`Mistake ${place} of 3`);
    await expect(focusedSquare(page)).toBeVisible();
    await button(page, 'Show the answer').press('Enter');
    await expect(status(page)).toContainText('was best');
    await page.keyboard.press('Enter');
  }
  await expect(title(page)).toHaveText('You put right 0 of 3 mistakes');
  await button(page, 'Try the missed ones again').press('Enter');
  await expect(title(page)).toHaveText('Mistake 1 of 3');
  await expect(focusedSquare(page)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a double tap on Try again or Next does no more than one tap', async ({ page }) => {
    await openThreeBlunders(page);
    const asking = () => expect(status(page)).toContainText('Find a better move');
    await doubleTap(page, link(page, 'Try your mistakes again'), { between: asking });
    await asking();
    await expect(page.getByRole('dialog')).toBeHidden();
    await button(page, 'Show the answer').click();
    await doubleTap(page, button(page, 'Next mistake'), { between: asking });
    await asking();
    await expect(title(page)).toHaveText('Mistake 2 of 3');
  });
});
