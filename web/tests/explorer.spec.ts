import { SOLVED_DRAW, WIPE_OUT } from './games.ts';
import {
  button,
  expect,
  expectAccessible,
  FRIEND,
  movesOf,
  openBoard,
  START,
  savedGame,
  seedGames,
  square,
  status,
  test,
} from './helpers.ts';
import { searchForEver } from './searching.ts';

const explorer = (page) => page.getByRole('region', { name: 'Opening explorer' });
const table = (page, name) => explorer(page).getByRole('table', { name });
const row = (page, move) =>
  explorer(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name: new RegExp(`^Play ${move}`) }) });
const source = (page, name) => explorer(page).getByRole('radio', { name });
const open = (page, moves) => openBoard(page, `./#/analysis?moves=${moves}`);

function stored(id, transcript, { given = 0, resigned = null } = {}) {
  const game = { start: START, moves: movesOf(transcript), given, resigned };
  return savedGame(transcript, FRIEND, { id, game });
}

const LIBRARY = [
  stored('draw', SOLVED_DRAW),
  // e6 f4 is f5 d6, mirrored.
  stored('black', WIPE_OUT),
  // Reaches the drawn game's fifth position by another order of moves.
  stored('white', 'f5d6c4d3c3b3', { resigned: 'black' }),
  stored('given', 'f5f4e3f6', { given: 2, resigned: 'white' }),
  stored('unfinished', 'c4c3d3'),
];

test('with an empty library it shows the book, and a row plays its move', async ({ page }) => {
  await open(page, '');
  await expect(source(page, 'Book')).toBeChecked();
  await expect(table(page, 'Moves in the book').getByRole('button')).toHaveCount(1);
  await button(page, 'Play f5, the same as d3, c4, e6').press('Enter');
  await expect(explorer(page)).toBeFocused();
  await expect(row(page, 'd6').getByRole('cell')).toHaveText([
    /\d\.\d/,
    /^([a-h]\d ?){4,}$/,
    /\d\.\d/,
  ]);
  await expectAccessible(page);
  await button(page, 'Play d6, Perpendicular').click();
  await expect(square(page, 'd6')).toHaveAccessibleName(/last move/);

  await page.getByRole('checkbox', { name: 'Scores' }).uncheck();
  await expect(explorer(page).getByRole('table')).toBeHidden();
  await expect(explorer(page)).toContainText('None of your games goes on from here.');
});

test('games are counted across symmetries and transpositions, with given moves apart', async ({
  page,
}) => {
  await seedGames(page, LIBRARY);
  await open(page, 'f5');
  await expect(source(page, 'Your games')).toBeChecked();
  await expect(row(page, 'd6').getByRole('cell')).toHaveText([
    '3',
    /1 won by Black, 1 drawn, 1 won by White/,
    /\d\.\d/,
  ]);
  await expect(row(page, 'f6').getByRole('cell')).toContainText(['1', '1 unfinished']);
  await expect(row(page, 'f4').getByRole('cell')).toContainText(['0', '1 given as an opening']);
  await expect(explorer(page)).toContainText('4 games from here, 1 unfinished. Not counted: 1');
  await expectAccessible(page);

  // The Tiger, turned to begin at d3.
  await open(page, 'd3c5f6f5e6');
  await expect(row(page, 'e3')).toContainText('1 drawn');
  await expect(row(page, 'f7')).toContainText('1 won by White');
  await source(page, 'Book').check();
  await expect(table(page, 'Moves in the book')).toBeVisible();
  await source(page, 'Your games').check();
  await explorer(page).getByRole('link', { name: /32–32/ }).click();
  await expect(page).toHaveURL(/#\/review\/draw\?move=6$/);
});

test('where the library ends the book takes over, and says when it ends too', async ({ page }) => {
  await seedGames(page, LIBRARY);
  await open(page, 'f5d6c5f4');
  await expect(table(page, 'Moves in the book')).toBeVisible();
  await open(page, 'f5f6f7g7h7h8');
  await expect(explorer(page)).toContainText('None of your games goes on from here.');
  await source(page, 'Book').check();
  await expect(explorer(page)).toContainText('This position is not in the book.');
});

test('a symmetric row follows the game rather than start a variation', async ({ page }) => {
  await openBoard(page, './#/analysis?moves=c4c3&at=0');
  await row(page, 'f5').click();
  await expect(status(page)).toContainText('Black played c4');
});

test('a game finished in another tab counts at once, while the engine searches on', async ({
  page,
}) => {
  await seedGames(page, LIBRARY);
  await open(page, 'f5');
  await expect(row(page, 'f6')).toContainText('1 unfinished');
  await searchForEver(page);

  const other = await page.context().newPage();
  await openBoard(other);
  await button(other, 'Resign').click();
  await button(other.getByRole('dialog'), 'Resign').click();
  await expect(row(page, 'f6')).toContainText('1 won by Black');
  await expect(button(page, 'Stop')).toBeVisible();
});

test('with storage blocked it says so, and the book still works', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await open(page, 'f5');
  await expect(table(page, 'Moves in the book')).toBeVisible();
  await source(page, 'Your games').check();
  await expect(explorer(page)).toContainText('Your games could not be read');
});
