/** What a screen reader is given to say. No real one is run: this follows the ARIA rules. */

import { expect } from './helpers.ts';

/** A live region speaks when it changes, not when it appears. Only an alert does both. */
function listen() {
  window.announced = [];
  const LIVE = '[role="status"], [role="alert"], [aria-live="polite"], [aria-live="assertive"]';
  const isSilent = (element) => element.closest('[aria-hidden="true"], [hidden], [inert]');
  const isBehindDialog = (element) => document.querySelector(':modal')?.contains(element) === false;
  const wordsOf = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || isSilent(node)) return '';
    const words = [...node.childNodes].map(wordsOf).join('');
    return getComputedStyle(node).display === 'inline' ? words : ` ${words} `;
  };
  const known = new WeakMap();
  new MutationObserver(() => {
    for (const region of document.querySelectorAll(LIVE)) {
      const words = wordsOf(region).replace(/\s+/g, ' ').replaceAll(' .', '.').trim();
      const isNews = known.has(region) ? known.get(region) !== words : region.role === 'alert';
      known.set(region, words);
      if (words && isNews && !isBehindDialog(region)) window.announced.push(words);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

export const startListening = (page) => page.addInitScript(listen);

/** Waits for exactly these announcements since the last call, in this order. */
export async function expectAnnounced(page, ...announcements) {
  const matchers = announcements.map((it) =>
    it instanceof RegExp ? expect.stringMatching(it) : it,
  );
  await expect.poll(() => page.evaluate(() => window.announced)).toEqual(matchers);
  await page.evaluate((count) => window.announced.splice(0, count), announcements.length);
}

/** The focused thing and what it is within, outermost first, from the browser's accessibility tree. */
export async function focusPath(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Accessibility.enable');
  const { result } = await browser.send('Runtime.evaluate', {
    expression: 'document.activeElement',
  });
  const { nodes } = await browser.send('Accessibility.getAXNodeAndAncestors', {
    objectId: result.objectId,
  });
  await browser.detach();
  return nodes
    .filter(({ ignored, name, role }) => !ignored && name?.value && role.value !== 'RootWebArea')
    .map(({ role, name }) => `${role.value} "${name.value.trim()}"`)
    .reverse()
    .join(' > ');
}
