import { existsSync, readFileSync } from 'node:fs';
import { GameFile, initSync, Names } from '../src/wasm/records/outflank.js';
import { FRIEND, savedGame, seedGames, test } from '../tests/helpers.ts';
import { jobs, percentile, watchLongestPause, watchLongTasks } from './measure.ts';

const TOURNAMENTS = new URL('../../../shared/data/wthor/WTH_2025.wtb', import.meta.url);
const GAMES = Number(process.env.GAMES ?? 7);
/** The widest final margin of a close game, in discs. */
const CLOSE = 12;

/** Spread evenly over the year's close games. */
function closeGames() {
  initSync({
    module: readFileSync(new URL('../src/wasm/records/outflank_bg.wasm', import.meta.url)),
  });
  const close = new GameFile(readFileSync(TOURNAMENTS), new Names())
    .next(10_000)
    .filter(({ result }) => Math.abs(result?.margin ?? 64) <= CLOSE);
  return Array.from({ length: GAMES }, (_, nth) =>
    close[Math.floor(((nth + 0.5) * close.length) / GAMES)].full.game.moves.join(''),
  );
}

/** From a click on Review game, in a fresh browser whose pool has this many workers. */
async function review(browser, transcript, workers) {
  const page = await browser.newPage();
  await page.addInitScript((cores) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  }, workers + 1);
  await seedGames(page, [savedGame(transcript, FRIEND)]);
  await page.goto('./', { waitUntil: 'networkidle' });
  const [longTasks, quickPause] = [await watchLongTasks(page), await watchLongestPause(page)];
  const askedAt = await page.getByRole('link', { name: 'Review game' }).evaluate((link) => {
    link.click();
    return performance.now();
  });
  const endOf = async (pass) => {
    const measure = await page.waitForFunction(
      (name) => performance.getEntriesByName(name)[0]?.toJSON(),
      pass,
      { polling: 200 },
    );
    return measure.jsonValue();
  };
  const quick = await endOf('quickPass');
  const deepPause = await watchLongestPause(page);
  const pauseInQuick = await quickPause();
  const deep = await endOf('deepPass');
  const pauseInDeep = await deepPause();
  const [tasks, searches] = [await longTasks(), await jobs(page, 'reviewMove')];
  await page.close();
  return {
    first: searches[0].endedAt - askedAt,
    quick: quick.startTime + quick.duration - askedAt,
    deep: deep.duration,
    megabytes: Math.max(...searches.map(({ megabytes }) => megabytes)),
    pauseInQuick,
    pauseInDeep,
    tasks,
  };
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

test('review: close tournament games, on one worker and on two', async ({ browser }) => {
  test.skip(!existsSync(TOURNAMENTS), '../shared/data/wthor is missing');
  const runs = { 1: [], 2: [] };
  for (const [nth, transcript] of closeGames().entries()) {
    for (const workers of [1, 2]) {
      const run = await review(browser, transcript, workers);
      runs[workers].push(run);
      console.log(
        `Game ${nth + 1}, pool of ${workers}: quick pass ${seconds(run.quick)}, deep pass ${seconds(run.deep)}; ${run.tasks}`,
      );
    }
  }
  for (const [workers, results] of Object.entries(runs)) {
    const of = (field, share) =>
      percentile(
        results.map((run) => run[field]),
        share,
      );
    console.log(
      `Pool of ${workers}, medians of ${results.length} games: first result ${seconds(of('first', 0.5))}, quick pass ${seconds(of('quick', 0.5))}, deep pass ${seconds(of('deep', 0.5))} (worst ${seconds(of('deep', 1))}); ${of('megabytes', 1).toFixed(0)} MB a worker`,
    );
    console.log(
      `  No main-thread task was longer than ${of('pauseInQuick', 1).toFixed(0)} ms from the click to the end of the quick pass, or ${of('pauseInDeep', 1).toFixed(0)} ms in the deep pass`,
    );
  }
  const gains = runs[1].map(({ deep }, nth) => deep / runs[2][nth].deep);
  console.log(
    `Two workers against one: ${percentile(gains, 0.5).toFixed(2)} times as fast (median)`,
  );
});
