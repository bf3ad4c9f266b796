/** `MONKEY_SEEDS=7` or `MONKEY_SEEDS=100-140` chooses the runs, and `MONKEY_STEPS` their length. */

import { expect, test } from '@playwright/test';
import { BLACK_IS_SKIPPED, WIPE_OUT } from './games.ts';
import { computer, FRIEND, savedGame, seedGames } from './helpers.ts';
import { shown } from './library.ts';
import { NOTHING, readGames } from './monkey/ledger.ts';
import { Monkey } from './monkey/monkey.ts';

const [FIRST, LAST = FIRST] = (process.env.MONKEY_SEEDS ?? '1-2').split('-').map(Number);
const STEPS = Number(process.env.MONKEY_STEPS ?? 100);
if (!(FIRST <= LAST && STEPS > 0)) throw new Error('MONKEY_SEEDS or MONKEY_STEPS is not a number');

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** Short games, so that some end and reviews are quick. The last is in play. */
const GAMES = [
  [WIPE_OUT, computer(2)],
  ['f5d6c3d3c4', FRIEND],
  ['f5f6e6f4', computer(4)],
  [BLACK_IS_SKIPPED.slice(0, -2), FRIEND],
  ['d3c3b3d2e1d6d7e3', computer(2)],
].map(([moves, opponent], index) =>
  savedGame(moves, opponent, { id: `game-${index}`, seed: index }),
);

async function seed(context) {
  const page = await context.newPage();
  await seedGames(page, GAMES);
  await page.close();
}

/** A new tab lists every game that the ledger has followed, and none twice. */
async function expectAllListed(monkey) {
  for (const tab of monkey.tabs) await tab.close();
  await monkey.openTab();
  const { page, ledger } = monkey;
  await page.goto('./#/games');
  await monkey.settle();
  await monkey.context.clock.resume();
  const stored = await page.evaluate(readGames);
  expect(ledger.faultsIn(stored, NOTHING)).toEqual([]);
  if (ledger.kept.length === 0) return;
  await expect(shown(page)).toHaveText(/^\d+ games?$/);
  const count = Number.parseInt(await shown(page).textContent(), 10);
  expect(count).toBeGreaterThanOrEqual(ledger.kept.length);
  expect(count).toBeLessThanOrEqual(stored.kept.length);
}

for (let number = FIRST; number <= LAST; number++) {
  const isPhone = number % 2 === 0;

  test.describe(`monkey ${number}`, () => {
    test.use({ actionTimeout: 20_000, ...(isPhone && PHONE) });

    test(`loses no game and no focus, on a ${isPhone ? 'phone' : 'desktop'}`, async ({
      context,
    }) => {
      test.setTimeout(60_000 + STEPS * 3000);
      await seed(context);
      const monkey = new Monkey(context, { seed: number, isPhone });
      try {
        await monkey.start();
        for (let step = 0; step < STEPS; step++) await monkey.step();
        await expectAllListed(monkey);
        expect(monkey.faults).toEqual([]);
      } catch (error) {
        const again = `MONKEY_SEEDS=${number} MONKEY_STEPS=${STEPS} npm test -- monkey`;
        console.log([again, ...monkey.log, ...monkey.faults].join('\n'));
        throw error;
      }
    });
  });
}
