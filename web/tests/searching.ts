import { button, expect } from './helpers.ts';

/** Starts a search on the analysis board that goes on until it is stopped. */
export async function searchForEver(page) {
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText('Estimate');
  // In one go, since the first search may come to rest by itself at any moment.
  await button(page, 'Stop')
    .or(button(page, 'Go deeper'))
    .evaluate(async (control) => {
      if (control.textContent.includes('Stop')) await control.click();
      control.click();
    });
  await expect(button(page, 'Stop')).toBeVisible();
}

/** Gives the engine this many workers, whatever the machine. Call it before opening the page. */
export const poolOf = (page, workers) =>
  page.addInitScript((cores) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  }, workers + 1);
