/** Finding things on the review screens, and deciding when the engine may answer. */

import { WIPE_OUT } from './games.ts';
import { computer, expect, savedGame, seedGames } from './helpers.ts';

/** The player is White, and walks into the wipe-out at move 8. */
export const LOST = savedGame(WIPE_OUT, computer(2, 'black'));

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const accuracy = (page) => page.getByRole('region', { name: 'Accuracy' });
export const deepReview = (page) => page.getByRole('region', { name: 'Deep review' });
export const key = (page) => page.getByRole('list', { name: 'Key to the marks' });

export async function openReview(page, address = '', games = [LOST]) {
  await seedGames(page, games);
  await page.goto(`./#/review/seeded${address}`);
  await expect(deepReview(page)).toContainText('complete', { timeout: 60_000 });
}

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
