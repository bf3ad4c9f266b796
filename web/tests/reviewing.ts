/** Finding things on the review screens, and deciding when the engine may answer. */

import { replay } from '../guide/rules.ts';
import { WIPE_OUT } from './games.ts';
import { button, computer, expect, openGame, putRecords, savedGame, seedGames } from './helpers.ts';

/** The player is White, and walks into the wipe-out at move 8. */
export const LOST = savedGame(WIPE_OUT, computer(2, 'black'));

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const accuracy = (page) => page.getByRole('region', { name: 'Accuracy' });
export const deepReview = (page) => page.getByRole('region', { name: 'Deep review' });
export const key = (page) => page.getByRole('list', { name: 'Key to the marks' });

export async function openReview(page, address = '', games = [LOST]) {
  await seedGames(page, games);
  await page.goto(`./#/review/seeded${address}`);
  await awaitDeepPass(page);
}

/** Takes up whatever the deep pass has changed in the words on show. */
export async function awaitDeepPass(page) {
  const update = button(page, 'Update');
  await expect(async () => {
    if (await update.isVisible()) await update.click();
    expect(await deepReview(page).textContent()).toContain('complete');
  }).toPass({ timeout: 60_000, intervals: [100] });
}

/**
 * Opens a review that is in storage already, so that nothing depends on the engine's opinion.
 * `errors` has the facts of the faulty moves, by square. Every other move is the best.
 */
export async function openKeptReview(page, transcript, errors, address = '') {
  const level = { pass: 'deep', grade: 'best', score: 0, bestScore: 0, exact: false, reasons: [] };
  const moves = Object.fromEntries(
    replay(transcript).turns.map(({ before, square }) => [
      `${before} ${square}`,
      { ...level, line: [square], bestLine: [square], meanLoss: 10, ...errors[square] },
    ]),
  );
  await openGame(page, transcript, computer(2));
  await putRecords(page, 'reviews', { seeded: { version: 2, moves } });
  await page.goto(`./#/review/seeded${address}`);
  await expect(deepReview(page)).toContainText('complete');
}

export const blunder = (best, more = {}) => ({
  grade: 'blunder',
  score: -20,
  bestLine: [best],
  ...more,
});

export async function bestSquare(page) {
  const best = page.getByRole('button', { name: /^[a-h][1-8],.*the best move/ });
  return (await best.getAttribute('aria-label')).slice(0, 2);
}

/** Lets `count` searches of a pass begin, and holds the rest until the returned function is called. */
export async function holdPass(page, pass, count) {
  await page.addInitScript(
    ([wanted, allowed]) => {
      const { postMessage } = Worker.prototype;
      let asked = 0;
      window.held = [];
      Worker.prototype.postMessage = function (...request) {
        const send = () => postMessage.apply(this, request);
        const isWanted = request[0].argumentList?.[1]?.value?.[2] === wanted;
        if (isWanted && ++asked > allowed && window.held) window.held.push(send);
        else send();
      };
    },
    [pass, count],
  );
  return () =>
    page.evaluate(() => {
      for (const send of window.held) send();
      window.held = null;
    });
}
