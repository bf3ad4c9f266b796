/** A test that sleeps is slow on a fast machine and fails on a slow one. */

import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { walk } from '../catalogue/sources.ts';

const nameOf = ({ callee }) => callee.property?.name ?? callee.name;

function isWait(node) {
  if (node.type === 'ImportDeclaration') return /^(node:)?timers/.test(node.source.value);
  if (node.type !== 'CallExpression') return false;
  if (['waitForTimeout', 'sleep'].includes(nameOf(node))) return true;
  if (['setTimeout', 'setInterval'].includes(nameOf(node))) return node.arguments.length > 1;
  const options = node.arguments.flatMap(({ properties = [] }) => properties);
  if (/^(click|dblclick|press|pressSequentially|type)$/.test(nameOf(node)))
    return options.some(({ key }) => key?.name === 'delay');
  // Playwright calls the network idle after half a second of silence.
  return [...node.arguments, ...options.map(({ value }) => value)].some(
    (it) => it?.value === 'networkidle',
  );
}

const waitsIn = (source) =>
  [...walk(parseAst(source, { lang: 'ts' }))]
    .filter(({ node }) => isWait(node))
    .map(({ node }) => source.slice(node.start, node.end));

test.each([
  ['await page.waitForTimeout(500)', 1],
  ['await new Promise((resolve) => setTimeout(resolve, 50))', 1],
  ["import { setTimeout as pause } from 'node:timers/promises'", 1],
  ['await square.click({ delay: 600 })', 1],
  ["await page.goto('./', { waitUntil: 'networkidle' })", 1],
  ['await driver.sleep(100)', 1],
  ['test.setTimeout(60_000)', 0],
  ['await page.clock.runFor(600)', 0],
])('%s holds %i waits', (source, count) => {
  expect(waitsIn(source)).toHaveLength(count);
});

test('no browser test waits on time: wait for what the page shows, or use page.clock', () => {
  const paths = readdirSync('tests', { recursive: true }).filter((name) => name.endsWith('.ts'));
  expect(paths).toContain('play.spec.ts');
  const waits = paths.flatMap((path) =>
    waitsIn(readFileSync(`tests/${path}`, 'utf8')).map((wait) => `${path}: ${wait}`),
  );
  expect(waits).toEqual([]);
});
