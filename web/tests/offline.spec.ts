import { appendFile, cp } from 'node:fs/promises';
import { SOLVED_DRAW, WIPE_OUT } from './games.ts';
import {
  button,
  expect,
  moveButtons,
  newGame,
  openBoard,
  square,
  status,
  test,
} from './helpers.ts';
import { downloadBackup, file, importFiles } from './library.ts';
import { DIST, serveFolder } from './server.ts';

test.use({ serviceWorkers: 'allow' });

test('on the narrowest phone, the first notice keeps clear of New game', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openBoard(page);
  const notice = await page.getByText('Ready to play offline.').locator('..').boundingBox();
  const button = await page.getByRole('button', { name: 'New game' }).boundingBox();
  expect(notice.x + notice.width).toBeLessThanOrEqual(button.x);
});

test('after one visit under a sub-path, everything works with the server gone', async ({
  page,
  context,
}) => {
  const site = await serveFolder(DIST, '/games/reversi/');
  await openBoard(page, site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });
  await browser.send('Network.clearBrowserCache');
  site.stop();

  await page.reload();
  await newGame(page, 'Hard', 'White', 'Balanced');
  await expect(status(page)).toContainText('Hard played');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
  expect(await importFiles(page, file('two.txt', `${WIPE_OUT}\n${SOLVED_DRAW}\n`))).toContain(
    'Added 2 games',
  );
  expect(await importFiles(page, file('backup', await downloadBackup(page)))).toContain(
    'No new games',
  );
  await page.getByRole('link', { name: 'Guide' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page).toHaveURL(`${site.url}guide/`);
});

test('a visit to the guide alone stores the site, and a missing slash is added offline', async ({
  page,
  context,
}) => {
  const site = await serveFolder(DIST, '/games/reversi/');
  await page.goto(`${site.url}guide/strategy/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await context.newCDPSession(page);
  expect((await browser.send('Page.getAppManifest')).url).toBe(`${site.url}manifest.webmanifest`);
  await browser.send('Network.clearBrowserCache');
  site.stop();

  await page.goto(`${site.url}guide/faq#keep`);
  await expect(page).toHaveURL(`${site.url}guide/faq/#keep`);
  await expect(page.getByText('back up, install, restore')).toBeInViewport();
  await page.goto(`${site.url}guide`);
  await page.getByRole('link', { name: 'Play a game' }).click();
  await square(page, 'f5').click();
  await expect(status(page)).toContainText('Easy played');
});

test('an update waits until the player asks for it, in each tab', async ({
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  await cp(DIST, folder, { recursive: true });
  const site = await serveFolder(folder);
  await openBoard(page, site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await square(page, 'f5').click();
  await expect(moveButtons(page)).toHaveCount(2);

  const other = await context.newPage();
  await openBoard(other, site.url);

  let loads = 0;
  page.on('load', () => loads++);
  await appendFile(`${folder}/sw.js`, '\n// A later release.');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expect(other.getByText('A new version is ready')).toBeVisible();
  expect(loads).toBe(0);

  await button(page, 'Update now').click();
  await expect.poll(() => loads).toBe(1);
  await expect(moveButtons(page)).toHaveCount(2);

  await Promise.all([other.waitForEvent('load'), button(other, 'Update now').click()]);
  await expect(moveButtons(other)).toHaveCount(2);
  site.stop();
});
