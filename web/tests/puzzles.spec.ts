import { describe, play } from '../src/model/rules.ts';
import {
  button,
  expect,
  expectAccessible,
  legalSquares,
  newGame,
  openBoard,
  square,
  status,
  storedRecords,
  test,
} from './helpers.ts';
import { cellsOn, PUZZLES, storeValue, winByKeyboard } from './practice.ts';
import { margin, rankedMoves } from './reasoning.ts';

const [FIRST, SECOND] = PUZZLES;
const link = (page, name) => page.getByRole('link', { name, exact: true });
const open = (page, puzzle) => openBoard(page, `./#/puzzles/${puzzle.number}`);
const openList = async (page) => {
  await page.goto('./#/puzzles');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzles');
};
const saved = (page, part) =>
  expect.poll(() => storedRecords(page, 'values')).toContainEqual(expect.objectContaining(part));

test('a puzzle is solved by keyboard against perfect defence, and stays solved', async ({
  page,
}) => {
  await openList(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: /Start here/ }).press('Enter');
  const { turn } = describe(FIRST.position);
  const end = await winByKeyboard(page, FIRST.position);
  expect(margin(end, turn)).toBe(margin(FIRST.position, turn));
  await expect(link(page, 'Next puzzle')).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Puzzle 2' })).toBeFocused();
  await saved(page, { version: 1, tasks: { [FIRST.position]: 'unaided' } });
  await openList(page);
  await expect(link(page, 'Puzzle 1, solved at the first try')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(`You have solved 1 of ${PUZZLES.length}.`);
});

test('nothing gives the answer away until it is asked for', async ({ page }) => {
  await open(page, SECOND);
  await expect(legalSquares(page)).toHaveCount(describe(SECOND.position).legal.length);
  for (const move of await legalSquares(page).all()) {
    await expect(move).toHaveAccessibleName(/^.., empty, legal move$/);
  }
  expect(await page.getByRole('main').innerText()).not.toMatch(
    new RegExp([SECOND.answer, ...SECOND.themes].join('|'), 'i'),
  );
  await expectAccessible(page);
  await button(page, 'Show the answer').click();
  await expect(square(page, SECOND.answer)).toHaveAccessibleName(/the best move/);
  await winByKeyboard(page, SECOND.position);
  await saved(page, { tasks: { [SECOND.position]: 'solved' } });
});

test('a wrong move is refuted to the end, and can be taken back', async ({ page }) => {
  const wrong = rankedMoves(FIRST.position).at(-1);
  await open(page, FIRST);
  await square(page, wrong.square).click();
  await expect(status(page)).toContainText(`${wrong.square} loses by ${-wrong.margin}.`);
  await expect(page.getByRole('button', { name: /move 2 of the line/ })).toBeVisible();
  await expect(legalSquares(page)).toHaveCount(0);
  await expectAccessible(page);

  const next = button(page, 'See the next move');
  while (await next.isVisible()) await next.press('Enter');
  const end = `${await cellsOn(page)} X`;
  expect([describe(end).turn, margin(end, describe(FIRST.position).turn)]).toEqual([
    null,
    wrong.margin,
  ]);
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await cellsOn(page)).toBe(FIRST.position.slice(0, 64));

  // A reload does not make the next try a first one.
  await saved(page, { tasks: { [FIRST.position]: 'tried' } });
  await page.reload();
  await winByKeyboard(page, FIRST.position);
  await saved(page, { tasks: { [FIRST.position]: 'solved' } });
});

test('a slip later in the line goes back only to that move', async ({ page }) => {
  // The answer skips the defender, so the next choice does not depend on how it breaks ties.
  const { puzzle, after, slip } = PUZZLES.slice(0, 72)
    .map((puzzle) => ({ puzzle, ...play(puzzle.position, puzzle.answer) }))
    .filter(({ skips }) => skips)
    .map((found) => ({ ...found, slip: rankedMoves(found.after).at(-1) }))
    .find(({ slip }) => slip.margin < 0);
  await open(page, puzzle);
  await square(page, puzzle.answer).click();
  await expect(status(page)).toContainText('has no move and is skipped. Your move.');
  await square(page, slip.square).click();
  await button(page, 'Try again').click();
  expect(await cellsOn(page)).toBe(after.slice(0, 64));
});

test('the puzzle of the day changes at local midnight and at no other time', async ({ page }) => {
  const boardAt = async (time) => {
    await page.clock.setFixedTime(time);
    await page.goto('about:blank');
    await openBoard(page, './#/puzzles/today');
    return cellsOn(page);
  };
  const morning = await boardAt('2031-03-07T00:01');
  expect(await boardAt('2031-03-07T23:59')).toBe(morning);
  expect(await boardAt('2031-03-08T00:01')).not.toBe(morning);
});

test('a theme narrows the list and the next puzzle, and a bad address is named', async ({
  page,
}) => {
  const [first, second] = PUZZLES.filter(({ themes }) => themes.includes('sacrifice'));
  await page.goto('./#/puzzles/9999?theme=constructor');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('There is no puzzle “9999”.');
  await link(page, 'Sacrifice').click();
  await page.getByRole('link', { name: /Start here/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Puzzle ${first.number}`);
  await link(page, 'Not now').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Puzzle ${second.number}`);
});

test('saved progress is read, and a damaged or newer save is reported and kept', async ({
  page,
}) => {
  await openList(page);
  await storeValue(page, 'puzzles', { version: 1, tasks: { [SECOND.position]: 'solved' } });
  await openList(page);
  await expect(link(page, 'Puzzle 2, solved')).toBeVisible();

  for (const [value, words, kept] of [
    [{ version: 2, more: true }, /newer version/, { version: 2, more: true }],
    ['scrambled', /damaged/, { damaged: 'scrambled' }],
  ]) {
    await storeValue(page, 'puzzles', value);
    await openList(page);
    await expect(page.getByText(words)).toBeVisible();
    await open(page, FIRST);
    await winByKeyboard(page, FIRST.position);
    await saved(page, kept);
  }
});

test('a new game can be started while the computer defends a puzzle', async ({ page }) => {
  await open(page, SECOND);
  await square(page, SECOND.answer).click();
  await newGame(page, 'Two players');
  await expect(status(page)).toContainText('Black to move');
  await expect(legalSquares(page)).toHaveCount(4);
});

test.describe('when the engine cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('the move is handed back, and works once it can', async ({ page, context }) => {
    await context.route('**/worker-*.js', (route) => route.abort());
    await open(page, FIRST);
    await square(page, FIRST.answer).click();
    await expect(status(page)).toContainText('The engine could not answer');
    await context.unrouteAll();
    await winByKeyboard(page, FIRST.position);
  });
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('puzzles, lessons and the guide work without having been opened', async ({
    page,
    context,
  }) => {
    await openBoard(page);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await context.setOffline(true);
    await page.goto('guide/strategy/');
    await link(page, 'Try it on a live board').first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Corners');
    await open(page, FIRST);
    await winByKeyboard(page, FIRST.position);
  });
});
