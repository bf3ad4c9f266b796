import { LESSONS } from '../src/screens/learn/lessons/lessons.ts';
import {
  button,
  computer,
  expect,
  FRIEND,
  moveButtons,
  openBoard,
  openGame,
  square,
  status,
  test,
  typeMoves,
} from './helpers.ts';

/** Notes each tone that is started with a way to the speakers. */
function listen() {
  window.tones = [];
  const outputs = new WeakMap();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (next, ...rest) {
    outputs.set(this, next);
    return connect.call(this, next, ...rest);
  };
  const isHeard = (node) =>
    node === node.context.destination || (outputs.has(node) && isHeard(outputs.get(node)));
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (at = 0) {
    if (isHeard(this))
      window.tones.push({ delay: at - this.context.currentTime, audio: this.context });
    start.call(this, at);
  };
}

/** What has sounded since the last call: a knock at once for a new disc, a later tick for a flip. */
const heard = (page) =>
  page.evaluate(() => window.tones.splice(0).map(({ delay }) => (delay < 0.1 ? 'knock' : 'tick')));

async function expectHeard(page, sounds) {
  await expect
    .poll(() => page.evaluate(() => window.tones.length))
    .toBeGreaterThanOrEqual(sounds.length);
  expect(await heard(page)).toEqual(sounds);
}

async function setSound(page, isOn) {
  await button(page, 'Settings').click();
  await expect(page.getByRole('checkbox', { name: /^Sound/ })).toBeChecked({ checked: !isOn });
  await page.getByRole('checkbox', { name: /^Sound/ }).setChecked(isOn);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test('there is no sound until it is turned on, nor after it is turned off', async ({ page }) => {
  await openGame(page, '', FRIEND);
  await typeMoves(page, 'f5');
  await setSound(page, true);
  expect(await heard(page)).toEqual([]);

  await typeMoves(page, 'd6');
  await expect.poll(() => page.evaluate(() => window.tones[0]?.audio.state)).toBe('running');
  await expectHeard(page, ['knock', 'tick']);

  await setSound(page, false);
  await typeMoves(page, 'c3');
  await setSound(page, true);
  expect(await heard(page)).toEqual([]);
});

test('a move knocks once and ticks for each flip, and nothing else sounds', async ({ page }) => {
  await openGame(page, 'e6f4e3f6', FRIEND);
  await setSound(page, true);
  await page.reload();
  await square(page, 'a1').click();
  await expect(status(page)).toContainText('would flip nothing');
  await moveButtons(page).first().click();
  await expect(status(page)).toContainText('Move 1 of 4');
  await square(page, 'a1').click();
  await expect(status(page)).toContainText('Black to move');
  expect(await heard(page)).toEqual([]);

  await typeMoves(page, 'g5');
  await expect(status(page)).toContainText('flipping 1 disc');
  await expectHeard(page, ['knock', 'tick']);
  await typeMoves(page, 'd6');
  await expect(status(page)).toContainText('flipping 2 discs');
  await expectHeard(page, ['knock', 'tick', 'tick']);
});

test('the computer’s move sounds when it is made', async ({ page }) => {
  await openGame(page, '', computer(2));
  await setSound(page, true);
  await square(page, 'f5').click();
  await expect(status(page)).toContainText('Easy played');
  await expectHeard(page, ['knock', 'tick', 'knock', 'tick']);
});

test('a move in a lesson sounds too', async ({ page }) => {
  await openBoard(page, './#/lessons/corners/1');
  await setSound(page, true);
  await square(page, LESSONS[0].positions[0].answers).click();
  await expect(status(page)).toContainText('Solved');
  expect((await heard(page)).slice(0, 2)).toEqual(['knock', 'tick']);
});
