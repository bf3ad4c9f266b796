import { loadRules } from '../guide/rules.ts';
import { digestId } from '../src/model/digest.ts';
import { endingOf } from '../src/model/ending.ts';
import { lineOf } from '../src/model/full-game.ts';
import { awaitDigests, poorGame } from '../tests/daily.ts';
import { OUT_OF_BOOK } from '../tests/games.ts';
import { computer, movesOf, putRecords, savedGame, seedGames, test } from '../tests/helpers.ts';
import { jobs, percentile } from './measure.ts';

const RUNS = Number(process.env.RUNS ?? 7);
const LEVEL = Number(process.env.LEVEL ?? 10);
const WAITING = 30;

const waitingGames = (count) =>
  Array.from({ length: count }, (_, nth) => poorGame(1e12 + nth, { id: `game-${nth}` }));

/** Nobody has chosen a move yet, so reviews run right up to the player's first. */
function freshGame() {
  const saved = savedGame(OUT_OF_BOOK, computer(LEVEL));
  return { ...saved, game: { ...saved.game, given: movesOf(OUT_OF_BOOK).length } };
}

/** In a fresh browser whose pool has one worker. */
async function visit(browser, waiting) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
    const seen = new MutationObserver(() => {
      if (!document.querySelector('[role=grid]')) return;
      performance.mark('board');
      seen.disconnect();
    });
    seen.observe(document, { childList: true, subtree: true });
  });
  await seedGames(page, [...waitingGames(waiting), freshGame()]);
  await page.goto('./', { waitUntil: 'networkidle' });
  const awaitEntry = (name) =>
    page.waitForFunction((wanted) => performance.getEntriesByName(wanted).length, name, {
      polling: 100,
    });
  if (waiting) await awaitEntry('reviewMove');
  const askedAt = await page
    .getByRole('button', { name: /, legal move/ })
    .first()
    .evaluate((square) => {
      const now = performance.now();
      square.click();
      return now;
    });
  await awaitEntry('chooseMove');
  await page.getByRole('status').filter({ hasNotText: 'is thinking' }).waitFor();
  const answer = (await jobs(page, 'chooseMove')).find(({ endedAt }) => endedAt > askedAt);
  const reviews = await jobs(page, 'reviewMove');
  const loading = await page.evaluate(() => ({
    board: performance.getEntriesByName('board')[0].startTime,
    model: performance.getEntriesByType('resource').find(({ name }) => /model.*bin/.test(name))
      .responseEnd,
  }));
  await page.close();
  const late = reviews.filter(({ endedAt }) => endedAt > askedAt).length;
  return { ...loading, answer: answer.endedAt - askedAt, late };
}

test('background reviews: the first download and the computer’s move, with and without', async ({
  browser,
}) => {
  const [without, within] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    without.push(await visit(browser, 0));
    within.push(await visit(browser, WAITING));
  }
  const measures = {
    board: 'The board appears',
    model: 'The model has arrived',
    answer: `Level ${LEVEL} answers a move made in mid-review`,
  };
  for (const [field, name] of Object.entries(measures)) {
    const [alone, beside] = [without, within].map((runs) =>
      percentile(
        runs.map((run) => run[field]),
        0.5,
      ),
    );
    console.log(
      `${name}: ${alone.toFixed(0)} ms, and ${beside.toFixed(0)} ms with ${WAITING} games to review; ratio ${(beside / alone).toFixed(2)} (medians of ${RUNS})`,
    );
  }
  const late = within.reduce((sum, run) => sum + run.late, 0);
  console.log(`Review searches that ended after the player's move: ${late}`);
});

/** One game is reviewed, and the rest are its copies. */
async function seedReviewed(page, count) {
  loadRules();
  const games = waitingGames(count);
  const ending = endingOf(lineOf(games[0].game));
  await seedGames(page, games.slice(0, 1));
  await page.goto('./#/progress');
  const [digest] = await awaitDigests(page);
  await putRecords(
    page,
    'games',
    Object.fromEntries(games.map((it) => [it.id, { ...it, ending }])),
  );
  const entries = Object.fromEntries(games.map((game) => [digestId(game), digest]));
  await putRecords(page, 'values', { digests: { version: 1, entries } });
}

test('progress: opening it with 5 reviewed games and with 500', async ({ browser }) => {
  const times = {};
  for (const count of [5, 500]) {
    const page = await browser.newPage();
    await seedReviewed(page, count);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto('about:blank');
      await page.goto('./#/progress');
      const shown = await page.waitForFunction(
        (text) => document.querySelector('main')?.textContent.includes(text) && performance.now(),
        `in ${count} games`,
      );
      runs.push(await shown.jsonValue());
    }
    times[count] = percentile(runs, 0.5);
    await page.close();
  }
  console.log(
    `Progress opens in ${times[5].toFixed(0)} ms with 5 games and ${times[500].toFixed(0)} ms with 500; ratio ${(times[500] / times[5]).toFixed(2)} (medians of ${RUNS}, from a page load)`,
  );
});
