import {
  button,
  expect,
  expectAccessible,
  legalSquares,
  newGame,
  openBoard,
  square,
  status,
  test,
} from './helpers.ts';
import { cellsOn, winByKeyboard } from './practice.ts';

const LESSONS = [
  ['Corners', 'h1'],
  ['X- and C-squares', 'f2'],
  ['Stable discs', 'e8'],
  ['Quiet moves', 'h5'],
  ['Fewer discs', 'e8'],
  ['Wedges', 'h5'],
  ['Counting', 'b1', 'endgame'],
  ['Parity', 'b2', 'endgame'],
];

test('every strategy topic in the guide has its lesson', async ({ page }) => {
  await page.goto('guide/strategy/');
  const topics = await page
    .locator('section')
    .evaluateAll((sections) => sections.map((it) => [it.id, it.querySelector('a.button').hash]));
  await page.goto('./#/lessons');
  const cards = page
    .getByRole('main')
    .getByRole('link')
    .filter({ has: page.getByRole('heading') });
  await expect(cards).toHaveCount(LESSONS.length);
  const lessons = await cards.evaluateAll((links) =>
    links.map(({ hash }) => [hash.split('/').at(-1), hash]),
  );
  expect(topics.sort()).toEqual(lessons.sort());
});

test('all the lessons can be taken by keyboard, a wrong try first, and stay solved', async ({
  page,
}) => {
  await page.goto('./#/lessons');
  await page.getByRole('link', { name: /1\. Corners/ }).press('Enter');
  for (const [title, answer, isEndgame] of LESSONS) {
    await expect(page.getByRole('heading', { name: title })).toBeFocused();
    const start = `${await cellsOn(page)} X`;
    const names = await legalSquares(page).evaluateAll((squares) =>
      squares.map((it) => it.ariaLabel),
    );
    const wrong = names.map((name) => name.slice(0, 2)).find((move) => move !== answer);
    await page.keyboard.type(wrong);
    await expect(status(page)).toContainText(new RegExp(`Not quite\\s*${wrong} `));
    await expect(button(page, 'Try again')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('grid').locator(':focus')).toBeVisible();
    if (isEndgame) await winByKeyboard(page, start);
    else await page.keyboard.type(answer);
    await expect(status(page)).toContainText('Solved');
    await expect(page.getByRole('link', { name: /Next lesson|Try the puzzles/ })).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzles');
  await page.goto('./#/lessons');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('You have solved 8 of 8.');
  await expectAccessible(page);
});

test('a lesson draws its feedback, shows its answer, and gives way to a new game', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openBoard(page, './#/lessons/x-and-c-squares');
  await square(page, 'a1').click();
  await expect(status(page)).toContainText('a1 would flip nothing');
  await square(page, 'b8').click();
  await expect(status(page)).toContainText(
    'b8 is a C-square. White flips it to take the corner a8.',
  );
  await expect(square(page, 'a8')).toHaveAccessibleName(/White takes it/);
  await expectAccessible(page);
  await button(page, 'See the next move').click();
  await expect(square(page, 'a8')).toHaveAccessibleName(/^a8, white/);
  await button(page, 'Try again').click();
  await button(page, 'Show the answer').click();
  await expect(square(page, 'f2')).toHaveAccessibleName(/the answer/);
  await newGame(page, 'Two players');
  await expect(status(page)).toContainText('Black to move');
  await expect(legalSquares(page)).toHaveCount(4);
});

test('a lesson that does not exist is named, above those that do', async ({ page }) => {
  await page.goto('./#/lessons/nonsense');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'There is no lesson “nonsense”.',
  );
  await expect(page.getByRole('link', { name: /1\. Corners/ })).toBeVisible();
});
