/** What the monkey does. Each step returns its account, and the control that it meant to use. */

import { button, expect } from '../helpers.ts';
import { dialog, downloadBackup, downloadBy, file, pickFiles } from '../library.ts';

/** A quick hand's two taps are this far apart, on the page's clock. */
const DOUBLE_TAP_MS = 120;

const KEYS = [
  ...['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Enter', 'Enter', 'Enter', 'Space', 'Escape', 'Escape'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Backspace', 'Delete'],
];

const tell = ({ name, within }) =>
  `${name ? `"${name}"` : 'nothing'}${within && ` in "${within}"`}`;

async function press({ page, isPhone }, { x, y }, clickCount) {
  if (isPhone) return page.touchscreen.tap(x, y);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

const aim = ({ page, dice }) =>
  page.evaluate((chances) => window.spy.aim(chances), [dice.roll(), dice.roll()]);

async function tapOn(monkey, target) {
  if (!target) return;
  await press(monkey, target, 1);
  return { told: `tap ${tell(target)}`, target };
}

const tap = async (monkey) => tapOn(monkey, await aim(monkey));

async function strayTap(monkey) {
  const { page, dice } = monkey;
  const { width, height } = page.viewportSize();
  const point = [width, height].map((size) => Math.floor(dice.roll() * size));
  const step = await tapOn(monkey, await page.evaluate((at) => window.spy.at(...at), point));
  return step && { ...step, told: `${step.told} at ${point}` };
}

async function doubleTap(monkey) {
  const target = await aim(monkey);
  if (!target) return;
  await press(monkey, target, 1);
  await monkey.settle(DOUBLE_TAP_MS);
  if (await monkey.page.evaluate(({ x, y }) => window.spy.at(x, y), target))
    await press(monkey, target, 2);
  const pressed = await monkey.page.evaluate(() => window.spy.pressed());
  const fault = pressed.length > 1 && `a double tap also pressed "${pressed[1]}"`;
  return { told: `double-tap ${tell(target)}`, target, fault };
}

async function key({ page, dice }) {
  const name = dice.pick(KEYS);
  const focused = await page.evaluate(() => window.spy.focused());
  if (name === 'Enter' && focused.leaves) return;
  await page.keyboard.press(name);
  // Past the last control comes the browser's own window, and the next Tab comes back.
  if (name.endsWith('Tab') && (await page.evaluate(() => window.spy.hasLostFocus())))
    await page.keyboard.press(name);
  const target = ['Enter', 'Space'].includes(name) ? focused : undefined;
  return { told: `press ${name} on ${tell(focused)}`, target };
}

async function typeMove({ page, dice }) {
  const names = await page
    .locator('[aria-label*=", legal move"]')
    .evaluateAll((squares) => squares.map(({ ariaLabel }) => ariaLabel.slice(0, 2)));
  if (names.length === 0) return;
  const name = dice.pick(names);
  await page.keyboard.type(name);
  return { told: `type ${name}` };
}

const travel = (way, told) => async (monkey) => {
  if (!(await monkey.page.evaluate((can) => navigation[can], `canGo${way}`))) return;
  await monkey.meanwhile(monkey.page[`go${way}`]());
  await monkey.ready();
  return { told };
};

async function reload(monkey) {
  await monkey.page.reload();
  await monkey.ready();
  return { told: 'reload' };
}

/** Leaves no time for a write to finish. */
async function moveAndReload(monkey) {
  const step = await typeMove(monkey);
  if (!step) return;
  const played = await monkey.page.evaluate(() => window.spy.movesInPlay());
  await reload(monkey);
  return { told: `${step.told}, and reload at once`, played };
}

async function otherTab(monkey) {
  const other = monkey.tabs.find((tab) => tab !== monkey.page);
  await (other ? monkey.turnTo(other) : monkey.openTab());
  return { told: other ? 'turn to the other tab' : 'open a second tab' };
}

async function closeTab(monkey) {
  if (monkey.tabs.length < 2) return;
  await monkey.page.close();
  await monkey.turnTo(monkey.tabs[0]);
  return { told: 'close this tab' };
}

const visit = (address) => async (monkey) => {
  await monkey.page.evaluate((hash) => location.assign(hash), address);
  return { told: `go to ${address}` };
};

/** Files take several right steps in a row, which chance alone would seldom make. */
const inLibrary = (errand) => async (monkey) => {
  const { page } = monkey;
  if ((await page.locator(':modal').count()) > 0) return;
  if (monkey.ledger.kept.length === 0) return;
  await visit('#/games')(monkey);
  await monkey.settle();
  return monkey.meanwhile(errand(monkey));
};

async function backUp(monkey) {
  monkey.backups.push(await downloadBackup(monkey.page));
  return { told: `download backup ${monkey.backups.length}` };
}

/** Stops at the preview, for later steps to blunder through. */
async function offerBackup(monkey) {
  const { page, backups, dice } = monkey;
  if (backups.length === 0) return backUp(monkey);
  const backup = dice.pick(backups);
  await pickFiles(page, file('backup.json', backup));
  await expect(button(dialog(page), 'Restore')).toBeVisible();
  return { told: `import backup ${backups.indexOf(backup) + 1}, as far as its preview` };
}

async function exportAndImport(monkey) {
  const { page, dice } = monkey;
  const format = dice.pick(['PGN', 'GGF', 'SGF', 'Transcript']);
  await button(page, 'Export all').click();
  await page.getByRole('radio', { name: format }).check();
  const text = await downloadBy(page, button(dialog(page), 'Download'));
  await expect(dialog(page)).toBeHidden();
  await pickFiles(page, file('games.txt', text));
  const add = dialog(page).getByRole('button', { name: /^(Add \d+ games|Review (1 )?game)$/ });
  await add.click();
  await expect(add).toBeHidden();
  return { told: `export all as ${format}, and import that` };
}

/** Each step with its weight. One that cannot be made just now returns nothing. */
export const STEPS = [
  [tap, 38],
  [doubleTap, 20],
  [strayTap, 3],
  [key, 14],
  [typeMove, 4],
  [travel('Back', 'Back'), 4],
  [travel('Forward', 'Forward'), 1],
  [reload, 2],
  [moveAndReload, 2],
  [otherTab, 4],
  [closeTab, 1],
  [visit('#/'), 4],
  [visit('#/games'), 2],
  [inLibrary(backUp), 1],
  [inLibrary(offerBackup), 2],
  [inLibrary(exportAndImport), 1],
].flatMap(([step, weight]) => Array(weight).fill(step));
