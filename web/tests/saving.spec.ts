import saveV1 from './fixtures/save-v1.json' with { type: 'json' };
import {
  awaitComputer,
  button,
  expect,
  expectAccessible,
  FRIEND,
  freezeTime,
  legalSquares,
  moveButtons,
  newGame,
  openBoard,
  openGame,
  savedGame,
  seedGames,
  square,
  status,
  storedRecords,
  test,
  typeMoves,
} from './helpers.ts';

const storedMoves = async (page) =>
  (await storedRecords(page)).map(({ game }) => game.moves.join('')).sort();

test('after a reload in mid-thought the computer makes its move', async ({ page }) => {
  await freezeTime(page);
  await openBoard(page);
  await square(page, 'f5').click();
  await expect(status(page)).toContainText('Easy is thinking');
  await page.reload();
  await expect(square(page, 'f5')).toHaveAccessibleName('f5, black, last move');
  await awaitComputer(page);
  await expect(moveButtons(page)).toHaveCount(2);
});

test('a move survives the tab closing before the database has it', async ({ page, context }) => {
  await openGame(page, 'f5', FRIEND);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await typeMoves(page, 'd6c3');
  expect(await storedMoves(page)).toEqual(['f5']);
  await page.close();

  const reopened = await context.newPage();
  await openBoard(reopened);
  await expect(moveButtons(reopened)).toHaveCount(3);
  expect(await storedMoves(reopened)).toEqual(['f5d6c3']);
});

test('a second tab follows the game, and says so', async ({ page, context }) => {
  await openGame(page, 'f5', FRIEND);
  const other = await context.newPage();
  await openBoard(other);
  await typeMoves(other, 'd6');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await typeMoves(page, 'c3');
  await expect(moveButtons(other)).toHaveCount(3);
  expect(await storedMoves(page)).toEqual(['f5d6c3']);

  await newGame(other);
  await typeMoves(other, 'e6');
  await page.reload();
  await expect(moveButtons(page)).toHaveCount(3);
});

test('tabs that play different moves unseen both keep their game', async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await openGame(page, 'f5', FRIEND);
  const other = await context.newPage();
  await openBoard(other);
  await typeMoves(other, 'd6');
  await expect.poll(() => storedMoves(page)).toEqual(['f5d6']);
  await typeMoves(page, 'f6e6');
  await expect(page.getByRole('alert')).toContainText('Both versions are kept');
  await expect.poll(() => storedMoves(page)).toEqual(['f5d6', 'f5f6e6']);
  await page.reload();
  await expect(moveButtons(page)).toHaveCount(3);
  expect(await storedMoves(page)).toEqual(['f5d6', 'f5f6e6']);
});

const UNREADABLE = {
  'is damaged (move 2, a1: the move flips no disc)': savedGame('f5a1', FRIEND),
  'is damaged (“opponent” is missing or wrong)': savedGame('f5', 'nobody'),
  'was written by a newer version': { version: 99, id: 'seeded', shape: 'unknown' },
};

for (const [fault, record] of Object.entries(UNREADABLE)) {
  test(`a save that ${fault} is reported and kept`, async ({ page }) => {
    await seedGames(page, [record]);
    await openBoard(page);
    await expect(page.getByRole('alert')).toContainText(fault);
    await typeMoves(page, 'd3');
    await page.getByRole('link', { name: 'Games' }).click();
    await expect(page.getByRole('region', { name: 'Kept aside' })).toContainText(fault);
    expect(await storedRecords(page)).toContainEqual(record);
  });
}

test('with storage blocked the game plays on, and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await openBoard(page);
  await expect(page.getByRole('alert')).toContainText('cannot save: this browser blocks storage');
  await expectAccessible(page);
  await square(page, 'd3').click();
  await expect(status(page)).toContainText('Easy played');
});

test('full storage is reported until a save works again', async ({ page }) => {
  await openGame(page, '', FRIEND);
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await typeMoves(page, 'f5');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await put.evaluate((original) => {
    IDBObjectStore.prototype.put = original;
  });
  await typeMoves(page, 'd6');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await storedMoves(page)).toEqual(['f5d6']);
});

test('a lost connection to storage asks for a reload, which loses nothing', async ({ page }) => {
  await openGame(page, 'f5', FRIEND);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await typeMoves(page, 'd6');
  await expect(page.getByRole('alert')).toContainText('Your game is safe');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expect(moveButtons(page)).toHaveCount(2);
  expect(await storedMoves(page)).toEqual(['f5d6']);
});

test('a version 1 save without hints or an origin still opens', async ({ page }) => {
  await seedGames(page, [saveV1]);
  await openBoard(page);
  await expect(status(page)).toContainText('Medium played d3');
  await expect(legalSquares(page).first()).toBeVisible();
  await button(page, 'Redo').click();
  await expect(square(page, 'f4')).toHaveAccessibleName('f4, white, last move');
});
