/** Two or more people, each with a browser of their own. */

import { test as base, button, expect, square, status } from './helpers.ts';

export const test = base.extend({
  /** Opens a page in a new context, whose logged errors fail the test as the first one's do. */
  newPerson: async ({ browser, expectedErrors }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      context.on('console', (said) => said.type() === 'error' && errors.push(said.text()));
      context.on('weberror', (error) => errors.push(error.error().message));
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors.filter((text) => !expectedErrors?.test(text))).toEqual([]);
  },
});

export const linkBox = (page) =>
  page.getByRole('textbox', { name: /^(Invitation link|Link to send)$/ });
export const nameBox = (page) => page.getByRole('textbox', { name: 'Your name' });

/** Gives the invitation's link. `choices` name radio buttons. */
export async function invite(page, url, name, ...choices) {
  await page.goto(`${url}#/invite`);
  for (const choice of choices)
    await page.getByRole('radio', { name: choice, exact: true }).check();
  await nameBox(page).fill(name);
  await button(page, 'Create invitation').click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function join(page, link, name) {
  await page.goto(link);
  await nameBox(page).fill(name);
  await button(page, 'Join').click();
  await expect(button(page, 'Resign')).toBeVisible();
}

export const expectLastMove = (page, move) =>
  expect(page.locator(`[data-square=${move}]`)).toHaveAccessibleName(/last move/);

/** Waits until the move can be made, and types it. */
export async function play(page, move) {
  await expect(page.locator(`[data-square=${move}]`)).toHaveAccessibleName(/legal move/);
  await page.keyboard.type(move);
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(status(page)).toContainText('You resigned');
}

export const expectEmpty = (page, name) => expect(square(page, name)).toHaveAccessibleName(/empty/);
