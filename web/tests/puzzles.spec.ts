import { describe } from '../src/model/rules.ts';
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
import { cellsOn, PUZZLES, winByKeyboard } from './practice.ts';
import { margin, rankedMoves } from './reasoning.ts';
import { doubleTap } from './taps.ts';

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

for (const by of ['touch', 'mouse']) {
  test(`a double tap on Try again or Next puzzle shows no answer, by ${by}`, async ({ page }) => {
    const offer = button(page, 'Show the answer');
    const between = () => expect(offer).toBeVisible();
    const expectUnanswered = async () => {
      await expect(offer).toBeEnabled();
      await expect(status(page)).toContainText('Only one move wins.');
    };
    await open(page, FIRST);
    await square(page, rankedMoves(FIRST.position).at(-1).square).click();
    await doubleTap(page, button(page, 'Try again'), { by, between });
    await expectUnanswered();
    await expect(page.getByRole('grid').locator(':focus')).toBeVisible();

    await winByKeyboard(page, FIRST.position);
    await doubleTap(page, link(page, 'Next puzzle'), { by, between });
    await expectUnanswered();
    await expect(page.getByRole('heading', { name: 'Puzzle 2' })).toBeFocused();
    await winByKeyboard(page, SECOND.position);
    await saved(page, { tasks: { [FIRST.position]: 'solved', [SECOND.position]: 'unaided' } });
  });
}

test('a theme narrows the list and the next puzzle, and a bad address is named', async ({
  page,
}) => {
  const [first, second] = PUZZLES.filter(({ themes }) => themes.includes('sacrifice'));
  await page.goto('./#/puzzles/9999?theme=constructor');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('There is no puzzle “9999”.');
  await page.goto('./#/puzzles?theme=constructor');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'There is no theme “constructor”',
  );
  await link(page, 'Sacrifice').click();
  await page.getByRole('link', { name: /Start here/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Puzzle ${first.number}`);
  await link(page, 'Not now').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Puzzle ${second.number}`);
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
