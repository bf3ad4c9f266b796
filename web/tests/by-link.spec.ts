import {
  expectEmpty,
  expectLastMove,
  invite,
  join,
  linkBox,
  play,
  resign,
  test,
} from './friends.ts';
import { WIPE_OUT } from './games.ts';
import {
  button,
  computer,
  expect,
  expectAccessible,
  movesOf,
  openGame,
  square,
  status,
  storedRecords,
} from './helpers.ts';
import { DIST, serveFolder } from './server.ts';

/** A static host, even when the other tests run against the binary. */
const host = {};
test.beforeAll(async () => Object.assign(host, await serveFolder(DIST, '/reversi/')));
test.afterAll(() => host.stop());

const friendGames = async (page) => (await storedRecords(page)).filter(({ venue }) => venue);

/** Plays a move, and gives the link that tells of it. */
async function answer(page, move) {
  await play(page, move);
  await expect(linkBox(page)).toHaveValue(new RegExp(`${move}&`));
  return linkBox(page).inputValue();
}

/** Ann is Black and Bo is White. Gives the link that each move made. */
async function exchange(ann, bo, transcript) {
  await join(bo, await invite(ann, host.url, 'Ann', 'Black'), 'Bo');
  const links = [];
  for (const [index, move] of movesOf(transcript).entries()) {
    const [mover, other] = index % 2 === 0 ? [ann, bo] : [bo, ann];
    links.push(await answer(mover, move));
    await other.goto(links.at(-1));
    await expectLastMove(other, move);
  }
  return links;
}

test('a whole game by link lands once in both libraries', async ({ page: ann, newPerson }) => {
  const bo = await newPerson();
  const links = await exchange(ann, bo, WIPE_OUT);
  await expect(status(ann)).toContainText('You win, 13–0');
  await expect(ann.getByText('Send this last link')).toBeVisible();
  await expect(status(bo)).toContainText('Ann wins, 13–0');
  await expect(linkBox(bo)).toBeHidden();

  await bo.goto(links[2]);
  await expect(bo.getByText('That was an older link')).toBeVisible();
  await expect(status(bo)).toContainText('Ann wins');
  for (const page of [ann, bo]) {
    await expect
      .poll(async () => (await friendGames(page)).map(({ game }) => game.moves.join('')))
      .toEqual([WIPE_OUT]);
  }
  await button(bo, 'Rematch').click();
  await expect(status(bo)).toContainText('You are Black');
  await bo.goBack();
  await bo.getByRole('link', { name: 'Review game' }).click();
  await expect(bo.getByRole('main')).toContainText(/accuracy/i);
  await bo.goto(`${host.url}#/progress`);
  await expect(bo.getByText('From your own moves in one game.')).toBeVisible();
});

test('the link goes through the share sheet, and the game waits under Your turn', async ({
  page: ann,
  newPerson,
}) => {
  const bo = await newPerson();
  await ann.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  const name = '<img src=x> & <game>Co</game>';
  await invite(ann, host.url, name, 'Black');
  await answer(ann, 'd3');
  await button(ann, 'Undo').click();
  await answer(ann, 'f5');
  await expectAccessible(ann);
  await button(ann, 'Send').click();
  await expect(button(ann, 'Undo')).toBeDisabled();
  const link = await ann.evaluate(() => window.shared.url);

  await openGame(bo, 'd3c5', computer(1));
  // The tests' own host is another origin, so the link is pasted as into an installed app.
  await bo.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', `Your move! ${text}.`);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, link);
  await expect(status(bo)).toContainText(`Your turn. ${name} played f5, flipping 1 disc.`);
  await expectAccessible(bo);
  expect(await friendGames(bo)).toEqual([]);
  await button(bo, 'Join').click();

  await bo.getByRole('link', { name: 'Outflank', exact: true }).click();
  await expectLastMove(bo, 'c5');
  await bo.getByRole('link', { name: 'Your turn in a game with a friend' }).click();
  await expectLastMove(bo, 'f5');
  await bo.getByRole('link', { name: 'Games' }).click();
  const due = bo.getByRole('region', { name: 'Your turn' }).getByRole('link');
  await expect(due).toContainText([`With ${name}`]);
  await expectAccessible(bo);
  await due.click();
  await resign(bo);
  await ann.goto(`${host.url}${new URL(await linkBox(bo).inputValue()).hash}`);
  await expect(status(ann)).toContainText('You win. Friend resigned.');
});

test('a link that does not fit is explained, and changes nothing', async ({
  page: ann,
  newPerson,
}) => {
  const [bo, other] = [await newPerson(), await newPerson()];
  const links = await exchange(ann, bo, 'f5d6c3');
  await ann.goto(links[2]);
  await expect(ann.getByText('That was your own link')).toBeVisible();

  const next = await answer(bo, 'd3');
  await ann.goto(next.slice(0, next.indexOf('d3&')));
  await expect(ann.getByRole('alert')).toHaveText('The link was cut short.');
  await ann.getByRole('link', { name: 'Open your game' }).click();
  await expectLastMove(ann, 'c3');

  await other.goto(links[0]);
  await ann.goto(await answer(other, 'f6'));
  await expect(ann.getByRole('alert')).toContainText(
    'history differs from your game’s, from move 2',
  );
  await expectAccessible(ann);
  await button(ann, 'Keep my game').click();
  await expectEmpty(ann, 'f6');

  // Ann answers from a second device, and comes back to the first.
  const phone = await newPerson();
  await phone.goto(next);
  await bo.goto(await answer(phone, 'c4'));
  await ann.goto(await answer(bo, 'f4'));
  await expect(ann.getByRole('alert')).toHaveText('It plays move 5 for you.');
  expect((await friendGames(ann)).map(({ game }) => game.moves.join(''))).toEqual(['f5d6c3']);
  await button(ann, 'Use the link').click();
  await expectLastMove(ann, 'f4');

  await invite(ann, host.url, 'Ann', 'Black', 'Balanced');
  await expect(status(ann)).toContainText('The first 8 moves were given');
  await ann.getByRole('link', { name: 'Games' }).click();
  await expect(ann.getByRole('region', { name: 'Your turn' }).getByRole('link')).toHaveCount(2);
});

test('the engine gives no help with an unfinished game', async ({ page: ann, newPerson }) => {
  await exchange(ann, await newPerson(), 'f5d6c3d3');
  const withheld = ann.getByRole('link', { name: 'your unfinished game with a friend' });
  const [{ id }] = await friendGames(ann);
  await ann.goto(`${host.url}#/review/${id}`);
  await expect(withheld).toBeVisible();

  await ann.goto(`${host.url}#/game?moves=f5d6c3d3`);
  await expect(button(ann, 'Play on')).toBeDisabled();
  await button(ann, 'Review').click();
  await expect(withheld).toBeVisible();
  await ann.goBack();
  await button(ann, 'Analyse').click();
  await expect(withheld).toBeVisible();
  await square(ann, 'c4').click();
  await expect(ann.getByRole('region', { name: 'Engine' })).toBeHidden();

  await ann.goto(host.url);
  await ann.getByRole('radio', { name: 'Two players' }).check();
  await ann.locator('[data-square=a1]').focus();
  await ann.keyboard.type('d3c5f6f5');
  await button(ann, 'Hint').click();
  await expect(status(ann)).toContainText('unfinished game with a friend');
  const asked = () => ann.evaluate(() => performance.getEntriesByType('measure').length);
  expect(await asked()).toBe(0);

  await ann.getByRole('link', { name: /^Your turn in/ }).click();
  await resign(ann);
  await ann.goto(`${host.url}#/review/${id}`);
  await expect.poll(asked).toBeGreaterThan(0);
});

test('with storage blocked, the links alone carry the game', async ({ page: ann, newPerson }) => {
  const bo = await newPerson();
  await bo.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  });
  await exchange(ann, bo, 'f5d6c3');
  await bo.reload();
  await button(bo, 'I sent this link myself').click();
  await ann.goto(await answer(bo, 'd3'));
  await expect(status(ann)).toContainText('Your turn. Bo played d3');
});
