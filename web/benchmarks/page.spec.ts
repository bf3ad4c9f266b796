import { computer, expect, openBoard, savedGame, seedGames, test } from '../tests/helpers.ts';
import { jobs, spread, watchLongTasks } from './measure.ts';
import { nextMove, opening } from './sparring.ts';

/** Plays Black to the end at the given level. It reads the page cheaply, to add no work of its own. */
async function playGame(page, level) {
  for (;;) {
    await page.waitForFunction(
      () => !/is thinking|plays again/.test(document.querySelector('[role=status]').textContent),
    );
    const moves = await page.evaluate(() =>
      [...document.querySelectorAll('ol button')].map(
        (it) => it.textContent.match(/[a-h][1-8]/)[0],
      ),
    );
    const move = nextMove(moves, level);
    if (!move) return;
    await page.keyboard.type(move);
  }
}

test('main thread: a whole game against Hard, with animations', async ({ page }) => {
  await seedGames(page, [savedGame('', computer(7))]);
  await openBoard(page);
  const longTasks = await watchLongTasks(page);
  await playGame(page, 7);
  await page.waitForTimeout(1500);
  console.log(`A whole game: ${await longTasks()}`);
});

for (const [level, games] of [
  [7, 6],
  [10, 4],
]) {
  test(`answers: level ${level}`, async ({ browser }) => {
    const answers = [];
    for (let nth = 0; nth < games; nth++) {
      const page = await browser.newPage({ reducedMotion: 'reduce' });
      // The computer's courtesy pause is not part of its answer.
      await page.addInitScript(() => {
        const wait = setTimeout;
        window.setTimeout = (run, ms) => wait(run, ms < 3000 ? 0 : ms);
      });
      await seedGames(page, [savedGame(opening(nth, games), computer(level))]);
      await openBoard(page);
      await playGame(page, 7);
      answers.push(...(await jobs(page, 'chooseMove')));
      await page.close();
    }
    const memory = Math.max(...answers.map(({ megabytes }) => megabytes));
    console.log(
      `Level ${level}: ${answers.length} moves, ${spread(answers.map(({ duration }) => duration))}; ${memory.toFixed(0)} MB`,
    );
    expect(memory).toBeLessThan(128);
  });
}
