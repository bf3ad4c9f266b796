import { expectEmpty, expectLastMove, invite, join, play, resign } from './friends.ts';
import { SOLVED_DRAW } from './games.ts';
import {
  button,
  expect,
  expectAccessible,
  legalSquares,
  moveButtons,
  movesOf,
  openBoard,
  square,
  status,
  storedRecords,
} from './helpers.ts';
import { test } from './room-servers.ts';

test.use({ expectedErrors: /WebSocket connection|ERR_CONNECTION|ERR_INTERNET_DISCONNECTED/ });
test.describe.configure({ timeout: 180_000 });

const said = (page, text) => expect(page.locator('[aria-live]', { hasText: text })).toBeAttached();
const kept = async (page) =>
  (await storedRecords(page)).filter(({ venue }) => venue).map(({ game }) => game.moves.join(''));
const playersOf = (page) => page.getByRole('region', { name: 'Score' });

/** Nobody is skipped in this game. `mishaps` are by the index of the move that they come before. */
async function playThrough(pages, mishaps) {
  for (const [index, move] of movesOf(SOLVED_DRAW).entries()) {
    const mover = pages[index % 2];
    await (mishaps[index] ?? play)(mover, move);
  }
  for (const page of pages) {
    await expect(status(page)).toContainText('A draw, 32–32');
    await expect.poll(() => kept(page)).toEqual([SOLVED_DRAW]);
  }
}

async function reloading(mover, move) {
  await mover.reload();
  await play(mover, move);
}

/** The move is made while the program is dead. */
const killing = (program, words) => async (mover, move) => {
  await expect(square(mover, move)).toHaveAccessibleName(/legal move/);
  await program.kill();
  await play(mover, move);
  await expectLastMove(mover, move);
  await said(mover, words);
  await program.start();
};

/** The program dies with the move perhaps stored, and perhaps not. */
const racing = (program) => async (mover, move) => {
  await play(mover, move);
  await program.kill();
  await program.start();
  await mover.reload();
};

test('a whole game on SQLite, through reloads and a killed server', async ({
  page: ann,
  newPerson,
  servers,
}) => {
  const [server, bo] = [await servers.outflank(), await newPerson()];
  await join(bo, await invite(ann, server.url, 'Ann', 'Black', '10 + 5'), 'Bo');
  await playThrough([ann, bo], {
    5: reloading,
    12: reloading,
    20: killing(server, 'Your move goes once it is back'),
    41: racing(server),
  });
  const [{ clock }] = (await storedRecords(bo)).filter(({ venue }) => venue);
  expect(clock.times.map((time) => time === null)).toEqual(
    movesOf(SOLVED_DRAW).map((_, at) => at < 2),
  );
  await bo.getByRole('link', { name: 'Review game' }).click();
  await expect(bo.getByRole('main')).toContainText('Ann');
});

test('a whole game on two servers that share Redis, with each killed in turn', async ({
  page: ann,
  newPerson,
  servers,
}) => {
  const store = await servers.redis();
  const [east, west] = [await servers.outflank(store.url), await servers.outflank(store.url)];
  const bo = await newPerson();
  const link = await invite(ann, east.url, 'Ann', 'Black');
  await join(bo, link.replace(east.url, west.url), 'Bo');
  await playThrough([ann, bo], {
    5: reloading,
    12: reloading,
    20: killing(east, 'Your move goes once it is back'),
    31: killing(store, /cannot store games|No connection/),
    41: racing(west),
  });
});

test('offers, presence, a watcher and a second tab', async ({ page: ann, newPerson, servers }) => {
  const server = await servers.outflank();
  const [bo, cy] = [await newPerson(), await newPerson()];
  const name = '<img src=x onerror=alert(1)>';
  const link = await invite(ann, server.url, name, 'Black');
  await expect(ann.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await expectAccessible(ann);
  // Opening the link, as a preview does, takes no seat.
  await cy.goto(link);
  await expect(cy.getByRole('heading', { name: `${name} invites you to play` })).toBeVisible();
  await expect(button(cy, 'Join')).toBeVisible();
  await join(bo, link, 'Bo');
  await said(cy, 'You are watching');
  await said(ann, 'Bo has joined');
  await said(ann, 'Bo is here');
  await expect(playersOf(bo)).toContainText(name);

  await play(ann, 'f5');
  await expect(status(bo)).toContainText(`Your turn. ${name} played f5, flipping 1 disc.`);
  await expectLastMove(cy, 'f5');
  await expect(legalSquares(cy)).toHaveCount(0);
  await button(ann, 'Take back').click();
  await said(bo, `${name} asks to take back a move.`);
  await expectAccessible(bo);
  await button(bo, 'Accept').click();
  await expect(status(ann)).toContainText('A move was taken back');
  await expectEmpty(cy, 'f5');

  const tab = await ann.context().newPage();
  await tab.goto(link);
  await play(tab, 'd3');
  await expectLastMove(ann, 'd3');
  await tab.close();
  await button(bo, 'Offer draw').click();
  await button(ann, 'Decline').click();
  await expect(status(bo)).toContainText('declined the draw');
  await button(bo, 'Offer draw').click();
  await expect(bo.getByRole('alert')).toContainText('once in a position');
  await play(bo, 'c5');
  await expectLastMove(ann, 'c5');
  await button(ann, 'Offer draw').click();
  await button(bo, 'Accept').click();
  await expect(status(cy)).toContainText(/draw/i);

  await button(bo, 'Rematch').click();
  await button(ann, 'Accept').click();
  await expect(status(ann)).toContainText('The rematch has begun. You are White.');
  await play(bo, 'e6');
  await expectLastMove(ann, 'e6');

  // A game that ends while a player is away reaches their library all the same.
  await ann.getByRole('link', { name: 'Outflank', exact: true }).click();
  await said(bo, `${name} is away`);
  await resign(bo);
  await ann.getByRole('link', { name: 'Games' }).click();
  await expect(ann.getByRole('main')).toContainText('You won by resignation');
  expect(await kept(ann)).toEqual(['d3c5', 'e6']);
  expect(await kept(cy)).toEqual([]);
});

test('the server calls the flag', async ({ page: ann, newPerson, servers }) => {
  const [server, bo] = [await servers.outflank(), await newPerson()];
  await ann.goto(`${server.url}#/invite`);
  await ann.getByRole('radio', { name: 'Custom' }).check();
  await ann.getByRole('radio', { name: 'Balanced' }).check();
  // Shorter than the form offers.
  const minutes = ann.getByRole('spinbutton').first();
  await minutes.evaluate((field) => Object.assign(field, { min: 0, step: 'any' }));
  await minutes.fill('0.04');
  await join(bo, await invite(ann, server.url, 'Ann'), '');
  await expect(moveButtons(bo)).toHaveCount(8);
  for (const page of [ann, bo]) await legalSquares(page).first().click();
  await expect(status(bo)).toContainText(/You win.*Ann .*time/);
  await expect(ann.getByRole('timer').first()).toHaveText('0:00');
});

test('a room that is withdrawn, unknown or gone is explained', async ({
  page: ann,
  newPerson,
  servers,
}) => {
  const [server, bo] = [await servers.outflank(), await newPerson()];
  const withdrawn = await invite(ann, server.url, 'Ann');
  await bo.goto(withdrawn);
  await button(ann, 'Withdraw invitation').click();
  await expect(bo.getByRole('alert')).toHaveText('The invitation was withdrawn.');
  await bo.goto(withdrawn.slice(0, -3));
  await expect(bo.getByRole('alert')).toContainText('There is no such room');

  await join(bo, await invite(ann, server.url, 'Ann', 'Black'), 'Bo');
  await play(ann, 'f5');
  await expectLastMove(bo, 'f5');
  await server.kill();
  server.args[server.args.length - 1] = servers.file('another.sqlite');
  await server.start();
  await said(bo, 'This room has expired. The game is kept under Games.');
  await expect(legalSquares(bo)).toHaveCount(0);
  await bo.reload();
  await expectLastMove(bo, 'f5');
  await bo.getByRole('link', { name: 'Review game' }).click();
  await expect(moveButtons(bo)).toHaveCount(1);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('rooms are not asked for until someone invites, and a move outlasts a reload offline', async ({
    page: ann,
    context,
    newPerson,
    servers,
  }) => {
    const [server, bo] = [await servers.outflank(), await newPerson()];
    const asked = [];
    context.on(
      'request',
      (request) => request.url().includes('/rooms/') && asked.push(request.url()),
    );
    ann.on('websocket', (socket) => asked.push(socket.url()));
    await openBoard(ann, server.url);
    await expect(ann.getByText('Ready to play offline.')).toBeVisible({ timeout: 90_000 });
    await ann.getByRole('link', { name: 'Games' }).click();
    await button(ann, 'New game').click();
    expect(asked).toEqual([]);
    await ann.getByRole('link', { name: 'Invite a friend' }).click();

    const link = await invite(ann, server.url, 'Ann', 'Black');
    expect(link).toMatch(/#\/room\/[\w-]{22}$/);
    await join(bo, link, 'Bo');
    await expect.poll(() => kept(ann)).toEqual(['']);
    await server.kill();
    await play(ann, 'f5');
    await ann.reload();
    await expectLastMove(ann, 'f5');
    await server.start();
    await expectLastMove(bo, 'f5');
  });
});
