/**
 * WebKit ends a WebDriver session when its network process dies. This stands in for the driver: it
 * serves the page with one more script, which fetches orders, runs them and posts the answers.
 */

import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { DIST, serveFolder } from '../server.ts';

/** A request can die with the process or the page, so orders and answers repeat until heard. */
async function obey() {
  let answer = {};
  for (;;) {
    await new Promise(requestAnimationFrame);
    const order = await fetch('order', { method: 'POST', body: JSON.stringify(answer) })
      .then((response) => response.json())
      .catch(() => null);
    if (!order) continue;
    window.onceHeard?.();
    window.onceHeard = undefined;
    if (!order.script) continue;
    try {
      answer = { id: order.id, value: new Function(order.script)(...order.args) ?? null };
    } catch (error) {
      answer = { id: order.id, error: String(error) };
    }
  }
}

function click({ using, value }) {
  const element =
    using === 'xpath'
      ? document.evaluate(value, document).iterateNext()
      : document.querySelector(value);
  if (!element) throw new Error(`nothing matches ${value}`);
  // The answer leaves first, in case the click loads another page.
  window.onceHeard = () => element.click();
}

export async function serveWithRemote() {
  const page = `${readFileSync(`${DIST}/index.html`, 'utf8')}<script>(${obey})()</script>`;
  let waiting = {};
  let count = 0;
  const site = await serveFolder(DIST, '/', async (request, response, next) => {
    if (request.url === '/order') {
      const answer = await json(request).catch(() => ({}));
      if (answer.id && answer.id === waiting.id) {
        waiting.resolve(answer);
        waiting = {};
      }
      return response.end(JSON.stringify(waiting));
    }
    if (!/^\/(index\.html.*)?$/.test(request.url)) return next();
    response.setHeader('content-type', 'text/html').end(page);
  });

  async function executeScript(code, ...args) {
    const script = typeof code === 'string' ? code : `return (${code})(...arguments)`;
    const { value, error } = await new Promise((resolve) => {
      waiting = { id: ++count, script, args, resolve };
    });
    if (error) throw new Error(error);
    return value;
  }
  const findElement = (by) => ({ click: () => executeScript(click, by) });
  return { ...site, remote: { executeScript, findElement } };
}
