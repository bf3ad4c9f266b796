import reviewV1 from './fixtures/review-v1.json' with { type: 'json' };
import { SOLVED_DRAW } from './games.ts';
import {
  button,
  computer,
  expect,
  expectAccessible,
  FRIEND,
  legalSquares,
  moveButtons,
  movesOf,
  openBoard,
  openGame,
  putRecords,
  START,
  savedGame,
  seedGames,
  square,
  status,
  storedRecords,
  test,
} from './helpers.ts';
import {
  accuracy,
  bestSquare,
  deepReview,
  holdPass,
  key,
  LOST,
  link,
  openReview,
} from './reviewing.ts';

const graph = (page) => page.getByRole('slider', { name: /Graph/ });
const grades = (page) => moveButtons(page).getByRole('img');
const line = (page, name) => page.getByRole('region', { name });
const searches = (page) => page.evaluate(() => performance.getEntriesByName('reviewMove').length);

async function storedPasses(page) {
  const [{ moves }] = await storedRecords(page, 'reviews');
  return Object.values(moves).map(({ pass }) => pass);
}

/** The perfect game up to move 48, of which only the moves after `given` are graded. */
const endgame = (given) => ({
  game: { start: START, moves: movesOf(SOLVED_DRAW.slice(0, 96)), given, resigned: 'black' },
});

test('a finished game is graded, explained on the board, and kept', async ({ page }) => {
  await seedGames(page, [LOST]);
  await openBoard(page);
  await link(page, 'Review game').press('Enter');
  await expect(accuracy(page)).toContainText(/Easy.*\d+%.*discs? lost.*You.*\d+%.*discs lost/s);
  await expect(status(page)).toContainText(/You made \d+ mistakes? and [1-9] blunder/);
  await expect(grades(page)).toHaveCount(9);
  await expectAccessible(page);

  await graph(page).press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(status(page)).toContainText('8. You: f5 is a blunder');
  await expect(square(page, 'f5')).toHaveAccessibleName(/the move played/);
  await expect(key(page)).toContainText('the best move');
  await expect(graph(page)).toHaveAttribute('aria-valuetext', /Black’s margin: \+64/);
  await page.getByRole('radio', { name: 'Chances' }).check();
  await expect(graph(page)).toHaveAttribute('aria-valuetext', /Black’s chances: \d+%/);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  const { width, height } = await graph(page).boundingBox();
  await graph(page).click({ position: { x: width / 3, y: height / 2 } });
  await expect(status(page)).toContainText('3. Easy: e3');

  await expect(deepReview(page)).not.toContainText('Looking deeper');
  await expect.poll(() => storedPasses(page)).toEqual(Array(9).fill('deep'));
  await page.reload();
  await expect(deepReview(page)).toContainText('complete');
  await expect(status(page)).toContainText('3. Easy: e3');
  expect(await searches(page)).toBe(0);
});

test('results come as they are found, and a review can be cancelled and resumed', async ({
  page,
}) => {
  const release = await holdPass(page, 'quick', 3);
  await seedGames(page, [LOST]);
  await page.goto('./#/review/seeded');
  await expect(page.getByText('Reviewing 3 of 9 moves')).toBeVisible();
  await expect(grades(page)).toHaveCount(3);
  await button(page, 'Cancel').press('Enter');
  await expect(status(page)).toContainText('The review is stopped');
  await expectAccessible(page);
  await release();
  await page.keyboard.press('Enter');
  await expect(accuracy(page)).toBeVisible();
  await expect(grades(page)).toHaveCount(9);
});

test('the deep pass lets a question by, and can be stopped and resumed', async ({ page }) => {
  const release = await holdPass(page, 'deep', 2);
  await seedGames(page, [LOST]);
  await page.goto('./#/review/seeded?move=1');
  await expect(deepReview(page)).toContainText('Looking deeper: 2 of 9');
  await square(page, 'd3').click();
  await expect(status(page)).toContainText(/d3 is (best|good)/);

  await button(page, 'Stop').press('Enter');
  await expect(deepReview(page)).toContainText('stopped at 2 of 9');
  expect((await storedPasses(page)).filter((pass) => pass === 'deep')).toHaveLength(2);
  await release();
  await page.keyboard.press('Enter');
  await expect(deepReview(page)).toContainText('complete');
  await expect(deepReview(page)).toBeFocused();
});

test('a verdict that the deep pass overturns stays until the reader moves on', async ({ page }) => {
  const wrong = { grade: 'blunder', score: -20, bestScore: 0, exact: false, reasons: [] };
  const moves = { [`${START} f5`]: { ...wrong, pass: 'quick', line: ['f5'], bestLine: ['d3'] } };
  await openGame(page, 'f5', FRIEND);
  await putRecords(page, 'reviews', { seeded: { version: 2, moves } });
  await page.goto('./#/review/seeded?move=1');
  await expect(deepReview(page)).toContainText('A deeper look changes this');
  await expect(status(page)).toContainText('f5 is a blunder');
  await button(page, 'Update').click();
  await expect(status(page)).toContainText('f5 is best');
});

test('a version 1 review opens as it was, and offers to be redone', async ({ page }) => {
  await openGame(page, 'f5', FRIEND);
  await putRecords(page, 'reviews', { seeded: reviewV1 });
  await page.goto('./#/review/seeded?move=1');
  await expect(status(page)).toContainText('1. Black: f5 is best');
  await expect(deepReview(page)).toContainText('earlier version');
  expect([await searches(page), await storedRecords(page, 'reviews')]).toEqual([0, [reviewV1]]);
  await button(page, 'Review again').click();
  await expect(deepReview(page)).toContainText('complete');
  await expect.poll(() => storedPasses(page)).toEqual(['deep']);
});

test('given moves are not graded, and the endgame is judged exactly', async ({ page }) => {
  await seedGames(page, [
    savedGame('', FRIEND, endgame(46)),
    savedGame('', FRIEND, { id: 'later' }),
  ]);
  await page.goto('./#/games');
  await page.getByRole('link', { name: /^Review/ }).click();
  await expect(accuracy(page)).toContainText('100%');
  await expect(status(page)).toContainText(/White wins.*Black resigned/s);
  await expect(grades(page)).toHaveCount(2);
  await moveButtons(page).nth(45).click();
  await expect(status(page)).toContainText('was given');
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('Exact margin for Black: 0');
});

test('the summary leads to its moves and to a lesson', async ({ page }) => {
  await openReview(page);
  await button(page, 'Turning point').press('Enter');
  await expect(page.getByRole('heading', { name: /^\d\. You: / })).toBeFocused();
  await button(page, 'Summary').press('Enter');
  await button(page, 'Go to move 8').last().press('Enter');
  await expect(page.getByRole('heading', { name: '8. You: f5 is a blunder' })).toBeFocused();
  await button(page, 'Summary').press('Enter');
  await link(page, 'Take the lesson').click();
  await expect(page).toHaveURL(/#\/lessons\/\w/);
  await expect(legalSquares(page).first()).toBeVisible();
});

test('both lines are stepped through on the board, by keyboard too', async ({ page }) => {
  await openReview(page, '?move=8');
  const best = await bestSquare(page);
  await button(line(page, 'Played line'), 'Step forward').click();
  await expect(square(page, 'f5')).toHaveAccessibleName(/^f5, white, last move/);
  await page.keyboard.press('ArrowRight');
  await expect(square(page, 'c5')).toHaveAccessibleName(/^c5, black, last move/);
  await expect(page.getByRole('button', { name: /^[a-h][1-8], white/ })).toHaveCount(0);
  await expect(status(page)).toContainText('8. You: f5');

  await button(line(page, 'Better line'), `White ${best}`).press('Enter');
  await expect(square(page, best)).toHaveAccessibleName(/white, last move/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(square(page, best)).toHaveAccessibleName(/empty.*the best move/);
});

test('any legal square can be asked about, and Back closes the answer', async ({ page }) => {
  await openReview(page, '?move=2');
  await page.keyboard.type('d6');
  await expect(page.getByRole('heading', { name: /^d6 is / })).toBeVisible();
  await button(line(page, 'This line'), 'Step forward').click();
  await expect(square(page, 'd6')).toHaveAccessibleName(/^d6, white/);
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole('heading', { name: /^2\. You: f4/ })).toBeFocused();

  await square(page, 'a1').click();
  await expect(page.getByText('A disc on a1 would flip nothing')).toBeVisible();
  await square(page, 'f6').click();
  await button(page, 'Close the answer').click();
  await expect(status(page)).toContainText('2. You: f4');
});

/** Black's g7 gives White the corner h8. Only that move is graded. */
const X_SQUARE = savedGame('', computer(2), {
  game: {
    start: START,
    moves: movesOf('f5f6e6f4g3e7d6c5c7d7e8f7c3c4g7'),
    given: 14,
    resigned: null,
  },
});

test('a term opens its entry over the review, and leads to others', async ({ page }) => {
  await openReview(page, '?move=15', [X_SQUARE]);
  const term = status(page).getByRole('button').first();
  await term.press('Enter');
  const entry = page.getByRole('dialog');
  await expect(entry.getByRole('figure')).toBeVisible();
  await expectAccessible(page);
  await button(entry, 'All terms').click();
  await button(entry, 'Corner sacrifice').click();
  await button(entry, 'wedge').click();
  await expect(entry).toHaveAccessibleName('Wedge');
  await button(entry, 'Back to Corner sacrifice').click();
  await expect(entry).toContainText('g7 offers h8');
  await page.keyboard.press('Escape');
  await expect(term).toBeFocused();
  await expect(status(page)).toContainText('15. You: g7');
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 664],
]) {
  test(`at ${width} by ${height}, the cause is in view with the board`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openReview(page, '?move=15', [X_SQUARE]);
    await expect(status(page).getByRole('paragraph').first()).toBeInViewport({ ratio: 1 });
    await button(line(page, 'Better line'), 'Step forward').click();
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('a hint has the coach’s marks and words, which come only when asked for', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page, 'f5f6e6f4g3e7d6c5c7d7e8f7c3c4g7', FRIEND);
  expect(fetched.join()).not.toContain('HintWords');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(await bestSquare(page));
  expect(fetched.join()).toContain('HintWords');
  await status(page).getByRole('button').first().click();
  await expect(page.getByRole('dialog').getByRole('figure')).toBeVisible();
});

test('play goes on from any position against any level, and the old game stays', async ({
  page,
}) => {
  await seedGames(page, [LOST]);
  await page.goto('./#/review/seeded?move=8');
  await button(page, 'Play on').press('Enter');
  await expect(page.getByRole('radio', { name: 'White' })).toBeChecked();
  await page.getByRole('slider', { name: 'Level' }).press('ArrowRight');
  await button(page, 'Start game').press('Enter');
  await expect(status(page)).toContainText('Play on from this position');
  await expect(moveButtons(page)).toHaveCount(7);
  await legalSquares(page).first().click();
  await expect(status(page)).toContainText('Level 3 played');
  expect(await storedRecords(page)).toContainEqual(
    expect.objectContaining({ id: LOST.id, game: LOST.game }),
  );
});

test('a game that is not there is reported', async ({ page }) => {
  await page.goto('./#/review/missing');
  await expect(page.getByText('it is not in this browser')).toBeVisible();
});
