import { describe, play } from '../src/model/rules.ts';
import { LESSONS, startOf } from '../src/screens/learn/lessons/lessons.ts';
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
import { winByKeyboard } from './practice.ts';
import { rankedMoves, regions } from './reasoning.ts';

const ANSWERS = {
  corners: 'h1',
  'x-and-c-squares': 'f2',
  'stable-discs': 'e8',
  mobility: 'h5',
  'fewer-discs': 'e8',
  wedges: 'h5',
  counting: 'b1',
  parity: 'b2',
};

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const after = (id, move) => describe(play(startOf(lessonOf(id)), move).after);
const movesIn = (id) => describe(startOf(lessonOf(id))).legal.map((move) => move.square);

test('each lesson has Black to move and exactly one answer', () => {
  for (const lesson of LESSONS) {
    const start = startOf(lesson);
    const solves = (move) => lesson.judge(play(start, move)).outcome === 'solved';
    const answers = lesson.judge
      ? movesIn(lesson.id).filter(solves)
      : rankedMoves(start).flatMap((move) => (move.margin > 0 ? [move.square] : []));
    expect([describe(start).turn, answers]).toEqual(['black', [ANSWERS[lesson.id]]]);
  }
});

test('what the lessons say of their positions is true', () => {
  expect(movesIn('x-and-c-squares')).toEqual(['f2', 'g2', 'b7', 'b8']);
  for (const [move, corner] of Object.entries({ g2: 'h1', b7: 'a8', b8: 'a8' })) {
    expect(play(after('x-and-c-squares', move).position, corner).flips).toContain(move);
  }
  for (const move of movesIn('corners').filter((move) => move !== 'h1')) {
    expect(after('corners', move).black.stable).toEqual([]);
  }
  expect(describe(startOf(lessonOf('stable-discs'))).black.stable).toContain('a8');
  const { black, white } = describe(startOf(lessonOf('fewer-discs')));
  expect(lessonOf('fewer-discs').prompt).toContain(`You trail ${black.discs}–${white.discs}.`);
  expect(after('fewer-discs', 'e8').white.moves).toEqual(['b2', 'g7']);
  const edge = [...after('wedges', 'h5').position].filter((_, at) => at % 8 === 7);
  expect(edge.slice(3, 6)).toEqual(['O', 'X', 'O']);
  expect(regions(lessonOf('counting').moves).flat()).toHaveLength(2);
  expect(regions(lessonOf('parity').moves)).toEqual([['b2'], ['b6', 'b7'], ['g7', 'h8']]);
});

test('every strategy topic in the guide has its lesson', async ({ page }) => {
  await page.goto('guide/strategy/');
  const topics = await page
    .locator('section')
    .evaluateAll((sections) => sections.map((it) => [it.id, it.querySelector('a.button').hash]));
  expect(topics.sort()).toEqual(LESSONS.map(({ id }) => [id, `#/lessons/${id}`]).sort());
});

test('all the lessons can be taken by keyboard, a wrong try first, and stay solved', async ({
  page,
}) => {
  await page.goto('./#/lessons');
  await page.getByRole('link', { name: /1\. Corners/ }).press('Enter');
  for (const lesson of LESSONS) {
    await expect(page.getByRole('heading', { name: lesson.title })).toBeFocused();
    const wrong = movesIn(lesson.id).find((move) => move !== ANSWERS[lesson.id]);
    await page.keyboard.type(wrong);
    await expect(status(page)).toContainText(new RegExp(`Not quite\\s*${wrong} `));
    await expect(button(page, 'Try again')).toBeFocused();
    await page.keyboard.press('Enter');
    if (lesson.judge) await page.keyboard.type(ANSWERS[lesson.id]);
    else await winByKeyboard(page, startOf(lesson));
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
