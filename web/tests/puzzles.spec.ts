import { readFileSync } from 'node:fs';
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
const SET = JSON.parse(readFileSync('../data/puzzles-rated.json'));
const ALL = SET.puzzles.map(([position, answer, kind, rating, , , tempting], at) => ({
  number: at + 1,
  position,
  answer,
  kind,
  rating,
  tempting,
}));
const MIDGAME = ALL.find(({ kind }) => kind === 'midgame');
const heading = (page) => page.getByRole('heading', { level: 1 });
const main = (page) => page.getByRole('main');
async function onBoard(page) {
  await expect(legalSquares(page).first()).toBeVisible();
  const cells = await cellsOn(page);
  return ALL.find(({ position }) => position.startsWith(cells));
}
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
  await open(page, FIRST);
  const { turn } = describe(FIRST.position);
  const end = await winByKeyboard(page, FIRST.position);
  expect(margin(end, turn)).toBe(margin(FIRST.position, turn));
  await expect(link(page, 'Next puzzle')).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(heading(page)).not.toHaveText('Puzzle 1');
  await expect(heading(page)).toBeFocused();
  await saved(page, { version: 1, tasks: { [FIRST.position]: 'unaided' } });
  await openList(page);
  for (const group of await page.getByText(/(Easier|Middling) endgames/).all()) await group.click();
  await expect(link(page, 'Puzzle 1, solved at the first try')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(
    `You have solved 1 of ${(ALL.length - SET.withdrawn.length).toLocaleString('en')}.`,
  );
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
      await expect(status(page)).toContainText(/Only one move wins|One move is far better/);
    };
    await open(page, FIRST);
    await square(page, rankedMoves(FIRST.position).at(-1).square).click();
    await doubleTap(page, button(page, 'Try again'), { by, between });
    await expectUnanswered();
    await expect(page.getByRole('grid').locator(':focus')).toBeVisible();

    await winByKeyboard(page, FIRST.position);
    await doubleTap(page, link(page, 'Next puzzle'), { by, between });
    await expectUnanswered();
    await expect(heading(page)).toBeFocused();
    const { position, answer } = await onBoard(page);
    await page.keyboard.type(answer);
    await saved(page, { tasks: { [FIRST.position]: 'solved', [position]: 'unaided' } });
  });
}

test('a theme narrows the list and the next puzzle, and a bad address is named', async ({
  page,
}) => {
  await page.goto('./#/puzzles/9999?theme=constructor');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('There is no puzzle “9999”.');
  await page.goto('./#/puzzles?theme=constructor');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'There is no theme “constructor”',
  );
  await link(page, 'Sacrifice').click();
  await expect(heading(page)).toHaveText('Puzzles: Sacrifice');
  await expectAccessible(page);
  await link(page, 'Next puzzle').click();
  const first = await onBoard(page);
  await button(page, 'Not now').click();
  await expect(heading(page)).not.toHaveText(`Puzzle ${first.number}`);
  await expect(page).toHaveURL(/\?theme=sacrifice$/);
  const { kind, answer, position } = await onBoard(page);
  await (kind === 'midgame' ? page.keyboard.type(answer) : winByKeyboard(page, position));
  await expect(status(page)).toContainText('Solved');
  await expect(main(page)).toContainText('You know the theme, so your rating stays as it is.');
  await expect(link(page, 'Sacrifice')).toBeVisible();
});

test('the next puzzle moves the rating, which is kept, and only then tells its theme', async ({
  page,
}) => {
  await openList(page);
  await expect(main(page)).toContainText('not calibrated on people');
  await expectAccessible(page);
  await link(page, 'Next puzzle').press('Enter');
  const { answer, rating } = await onBoard(page);
  const lessons = page.getByRole('link', { name: /^Lesson: / });
  await expect(lessons).toHaveCount(0);
  expect(await main(page).innerText()).not.toMatch(new RegExp(`${answer}|rated ${rating}`));
  await page.keyboard.type(answer);
  await expect(lessons.first()).toBeVisible();
  const change = (
    await main(page)
      .getByText(/^\s*up \d+/)
      .textContent()
  ).trim();
  await expectAccessible(page);
  await saved(page, { entries: expect.anything() });
  await openList(page);
  await expect(main(page)).toContainText(change);
});

test('the coach answers a wrong move in a midgame, and keeps the answer back', async ({ page }) => {
  await open(page, MIDGAME);
  await page.keyboard.type(MIDGAME.tempting);
  await expect(status(page)).toContainText('Not quite');
  await expect(status(page)).toContainText(MIDGAME.tempting);
  await expect(page.getByRole('button', { name: /the best move/ })).toHaveCount(0);
  await expect(main(page)).toContainText(/down \d+/);
  await expectAccessible(page);
});

test('a timed run is played by keyboard, stops while the tab is hidden, and keeps its best', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('./#/puzzles/run');
  await button(page, 'Start a 3-minute run').press('Enter');
  await page.keyboard.type((await onBoard(page)).answer);
  await expect(status(page)).toContainText('That makes 1.');
  await onBoard(page);
  await expectAccessible(page);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(status(page)).toContainText('Paused');
  expect(await cellsOn(page)).toBe('-'.repeat(64));
  const left = await page.getByRole('timer').textContent();
  await page.clock.fastForward('10:00');
  await expect(page.getByRole('timer')).toHaveText(left);

  await button(page, 'Carry on').press('Enter');
  await page.clock.fastForward('03:00');
  await expect(heading(page)).toHaveText('You solved 1');
  await expect(heading(page)).toBeFocused();
  await expectAccessible(page);
  await link(page, 'All puzzles').click();
  await expect(main(page)).toContainText('Your best is 1.');
});

test('a won endgame is played to the end', async ({ page }) => {
  await openList(page);
  await page.getByRole('link', { name: /Finish the job/ }).press('Enter');
  const { kind, position } = await onBoard(page);
  expect(kind).toBe('won');
  expect(describe(await winByKeyboard(page, position)).turn).toBe(null);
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
