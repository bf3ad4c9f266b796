/**
 * WebKit ends a WebDriver session when its network process dies. This stands in for the driver: it
 * serves the page with one more script, which fetches orders, runs them and posts the answers.
 */

import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { DIST, serveFolder } from '../server.ts';

async function obey() {
  for (;;) {
    await new Promise(requestAnimationFrame);
    const post = (path, body) => fetch(path, { method: 'POST', body: JSON.stringify(body) });
    const order = await post('order', {})
      .then((response) => response.json())
      .catch(() => null);
    if (!order) continue;
    try {
      await post('answer', { value: new Function(order.script)(...order.args) ?? null });
    } catch (error) {
      await post('answer', { error: String(error) });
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
  setTimeout(() => element.click());
}

export async function serveWithRemote() {
  const page = `${readFileSync(`${DIST}/index.html`, 'utf8')}<script>(${obey})()</script>`;
  const orders = [];
  let answer = (_) => {};
  const site = await serveFolder(DIST, '/', async (request, response, next) => {
    if (request.url === '/order') return response.end(JSON.stringify(orders.shift() ?? null));
    if (request.url === '/answer') return response.end(void answer(await json(request)));
    if (!/^\/(index\.html.*)?$/.test(request.url)) return next();
    response.setHeader('content-type', 'text/html').end(page);
  });

  async function executeScript(code, ...args) {
    const script = typeof code === 'string' ? code : `return (${code})(...arguments)`;
    const { value, error } = await new Promise((resolve) => {
      answer = resolve;
      orders.push({ script, args });
    });
    if (error) throw new Error(error);
    return value;
  }
  const findElement = (by) => ({ click: () => executeScript(click, by) });
  return { ...site, remote: { executeScript, findElement } };
}
