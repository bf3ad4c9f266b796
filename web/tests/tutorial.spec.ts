import { button, expect, expectAccessible, openBoard, square, status, test } from './helpers.ts';

const offer = (page) => page.getByRole('main').locator('a[href="#/tutorial"]');
const nextStep = (page) => page.getByRole('region', { name: 'Your next step' });

test('a newcomer is offered the tutorial, plays it by keyboard, and is led to the course', async ({
  page,
}) => {
  await page.goto('./#/learn');
  await expect(nextStep(page)).toContainText('Learn the rules by playing');
  await openBoard(page);
  await offer(page).press('Enter');
  for (const [title, moves] of [
    ['Trap and flip', ['d3']],
    ['In every direction', ['e3']],
    ['No move, no turn', ['h1', 'e7']],
  ]) {
    await expect(page.getByRole('heading', { name: title })).toBeFocused();
    for (const move of moves) {
      await expect(square(page, move)).toHaveAccessibleName(/legal move/);
      await page.keyboard.type(move);
    }
    await expect(button(page, 'Continue')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expectAccessible(page);
  for (const step of [1, 2, 3]) {
    await expect(status(page)).toContainText(`Step ${step} of 3`);
    await button(page, 'Continue').press('Enter');
  }
  await expect(page.getByRole('heading', { name: 'The end' })).toBeFocused();
  await page.keyboard.type('a8');
  await expect(status(page)).toContainText('Black wins 57–7.');

  await page.getByRole('link', { name: 'Play a game' }).press('Enter');
  await expect(page.getByRole('link', { name: 'How to play' })).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(nextStep(page)).toContainText('Lesson 1 of');
});

test('the offer can be turned down for good, and the course still leads to it', async ({
  page,
}) => {
  await openBoard(page);
  await page.getByRole('button', { name: /tutorial/i }).click();
  await expect(offer(page)).toBeHidden();
  await page.reload();
  await expect(page.getByRole('link', { name: 'How to play' })).toBeVisible();
  await expect(offer(page)).toBeHidden();

  await page.goto('./#/lessons');
  await expect(offer(page)).toBeVisible();
  const places = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(places).toHaveText(['Play', 'Invite', 'Learn', 'Analysis', 'Games', 'Guide']);
  await expect(places.nth(2)).toHaveAttribute('aria-current', 'true');
});
