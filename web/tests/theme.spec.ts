import { button, expect, expectAccessible, openBoard, test } from './helpers.ts';

const PAGE = { light: 'rgb(244, 239, 228)', dark: 'rgb(17, 23, 21)' };
const BAR = { light: '#f4efe4', dark: '#111715' };

const expectTheme = (page, theme) =>
  expect(page.locator('body')).toHaveCSS('background-color', PAGE[theme]);
const barColors = (page) =>
  page
    .locator('meta[name=theme-color]')
    .evaluateAll((all) => all.filter((it) => matchMedia(it.media).matches).map((it) => it.content));

for (const [system, chosen, name] of [
  ['light', 'dark', 'Dark'],
  ['dark', 'light', 'Light'],
]) {
  test(`${chosen} can be chosen on a ${system} system, for the guide too`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: system });
    await openBoard(page);
    await expectTheme(page, system);
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name }).check();
    await expectTheme(page, chosen);
    expect(await barColors(page)).toEqual([BAR[chosen]]);
    await expectAccessible(page);

    await page.goto('./guide/');
    await expectTheme(page, chosen);
    await openBoard(page);
    await expectTheme(page, chosen);
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'System' }).check();
    await expectTheme(page, system);
    expect(await barColors(page)).toEqual([BAR[system]]);
  });
}
