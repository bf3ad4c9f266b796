import reviewV1 from './fixtures/review-v1.json' with { type: 'json' };
import { SOLVED_DRAW } from './games.ts';
import {
  button,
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
  awaitDeepPass,
  bestSquare,
  blunder,
  deepReview,
  holdPass,
  key,
  LOST,
  link,
  openKeptReview,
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
  await expect(status(page)).toContainText(/You made .*[1-9] blunder/);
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
  await awaitDeepPass(page);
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
  await awaitDeepPass(page);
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

const TO_G7 = 'f5f6e6f4g3e7d6c5c7d7e8f7c3c4g7';

/** Black's g7, the last move, gives White the corner h8. */
function openXSquare(page, address = '?move=15') {
  const line = ['g7', 'h8'];
  const g7 = blunder('c6', { line, reasons: [{ kind: 'gives_corner', line }] });
  return openKeptReview(page, TO_G7, { g7 }, address);
}

test('the cause is marked, told and keyed as it happens in the line', async ({ page }) => {
  await openXSquare(page);
  const forward = button(line(page, 'Played line'), 'Step forward');
  const note = page.getByRole('paragraph').filter({ hasText: /^\s*White takes/ });
  await forward.click();
  await expect(square(page, 'g7')).toHaveAccessibleName(/^g7, black/);
  await expect(square(page, 'h8')).toHaveAccessibleName(/^h8, empty.*the corner/);
  await expect(key(page)).toContainText('the corner');
  await expect(note).toHaveCount(0);
  await forward.click();
  await expect(square(page, 'h8')).toHaveAccessibleName(/^h8, white/);
  await expect(note).toContainText('h8');

  await button(line(page, 'Better line'), 'Step forward').click();
  await expect(square(page, 'c6')).toHaveAccessibleName(/^c6, black/);
  await expect(square(page, 'g7')).toHaveAccessibleName(/^g7, empty/);
});

test('the summary of an unfinished game has its figures, graph and lesson', async ({ page }) => {
  await openXSquare(page, '');
  await expect(status(page)).toContainText(/The game so far.*White.*20.*You made 1 blunder/s);
  await expect(accuracy(page)).toContainText(/You.*20 discs lost.*Easy.*100%.*0 discs lost/s);
  await expect(page.getByRole('main')).toContainText(/Black’s margin: −20.*\+64.*−64.*move\s*10/s);
  await page.getByRole('radio', { name: 'Chances' }).check();
  await expect(page.getByRole('main')).toContainText(/Black’s chances: \d+%.*100%.*50%.*0%/s);

  await button(page, 'Turning point').press('Enter');
  await expect(page.getByRole('heading', { name: '15. You: g7' })).toBeFocused();
  await button(page, 'Summary').press('Enter');
  await button(page, 'Go to move 15').press('Enter');
  await expect(page.getByRole('heading', { name: '15. You: g7' })).toBeFocused();
  await button(page, 'Summary').press('Enter');
  await page.getByRole('link', { name: /^Lesson: / }).click();
  await expect(page).toHaveURL(/#\/lessons\/x-and-c-squares/);
  await expect(status(page)).toContainText('Step 1 of');
});

test('a move that was missed again and again is one finding', async ({ page }) => {
  const missed = blunder('f5');
  await openKeptReview(page, 'e6f4f3d6c6d7c4d3c8', { c6: missed, c4: missed, c8: missed });
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings.getByRole('paragraph')).toHaveText([/f5.* 3 times/]);
  await expect(findings.getByRole('button', { name: /^Go to/ })).toHaveText(['5', '7', '9']);
});

test('a term opens its entry over the review, and leads to others', async ({ page }) => {
  await openXSquare(page);
  const term = status(page).getByRole('link').first();
  await term.press('Enter');
  const entry = page.getByRole('dialog');
  await expect(entry.getByRole('figure')).toBeVisible();
  await expectAccessible(page);
  await button(entry, 'All terms').click();
  await link(entry, 'Corner sacrifice').click();
  await link(entry, 'wedge').click();
  await expect(entry).toHaveAccessibleName('Wedge');
  await button(entry, 'Back to Corner sacrifice').click();
  await expect(entry).toContainText('g7 offers h8');
  await page.keyboard.press('Escape');
  await expect(term).toBeFocused();
  await expect(status(page)).toContainText('15. You: g7');

  await page.goto(`./${await term.getAttribute('href')}`);
  await expect(page.getByRole('main').getByRole('figure')).toBeVisible();
  await link(page, 'All terms').click();
  await link(page, 'Parity').click();
  await expect(page.getByRole('heading', { name: 'Parity' })).toBeFocused();
  await expectAccessible(page);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 664],
  [390, 844],
]) {
  test(`at ${width} by ${height}, all the words are in view with the board`, async ({ page }) => {
    const expectInView = async () => {
      await expect(status(page)).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await page.setViewportSize({ width, height });
    await openXSquare(page);
    await expectInView();
    await button(line(page, 'Better line'), 'Step forward').click();
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    await link(page, 'Try again').click();
    await button(page, 'Show the answer').press('Enter');
    await expect(status(page)).toContainText('c6 was best');
    await expectInView();
    await status(page).getByRole('link').first().click();
    await expect(page.getByRole('dialog').getByRole('heading')).toBeInViewport({ ratio: 1 });
  });
}

test('a hint has the coach’s marks and words, which come only when asked for', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  // White can take a corner, which the glossary explains.
  await openGame(page, 'f5d6c7d7c6b5c4c8d8e8a6e6f7a4b6c5a5f3f4a7b8', FRIEND);
  expect(fetched.join()).not.toContain('CoachWords');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(await bestSquare(page));
  expect(fetched.join()).toContain('CoachWords');
  await status(page).getByRole('link').first().click();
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
