import { afterEach, expect, test, vi } from 'vitest';
import { stubHistory } from './browser-history.ts';

afterEach(() => void vi.unstubAllGlobals());

async function openAt(hash, ...later) {
  const settled = stubHistory([{ hash, state: null }, ...later]);
  vi.resetModules();
  return { settled, ...(await import('../../src/state/router.svelte.ts')) };
}

test.each([
  ['', 'play', [], ''],
  ['#/', 'play', [], ''],
  ['#/puzzles/12?theme=parity', 'puzzles', ['12'], 'theme=parity'],
  ['#review/a/retry/', 'review', ['a', 'retry'], ''],
])('reads the address %j', async (hash, screen, path, query) => {
  const address = (await openAt(hash)).currentAddress();
  expect({ ...address, query: `${address.query}` }).toEqual({ screen, path, query });
});

test('Back closes one layer at a time, and the screen is not told', async () => {
  const { closeOnBack, currentAddress, settled } = await openAt('#/games');
  const address = currentAddress();
  const closed = [];
  for (const name of ['lower', 'upper']) closeOnBack(() => closed.push(name));
  history.go(-1);
  expect(await settled()).toEqual(['#/games', '#/games']);
  expect(closed).toEqual(['upper']);
  history.go(-1);
  expect(await settled()).toEqual(['#/games']);
  expect(closed).toEqual(['upper', 'lower']);
  expect(currentAddress()).toBe(address);
});

test('a layer that opens while another’s entry is being given up stays open', async () => {
  const { closeOnBack, settled } = await openAt('#/');
  closeOnBack(() => {})();
  await Promise.resolve();
  const close = vi.fn();
  closeOnBack(close);
  expect(await settled()).toEqual(['#/', '#/']);
  expect(close).not.toHaveBeenCalled();
});

test('going elsewhere closes the layers and takes their place', async () => {
  const { closeOnBack, currentAddress, goTo, settled } = await openAt('#/games');
  const close = vi.fn();
  closeOnBack(close);
  closeOnBack(close);
  goTo('/analysis');
  expect(await settled()).toEqual(['#/games', '#/analysis']);
  expect(close).toHaveBeenCalledTimes(2);
  expect(currentAddress().screen).toBe('analysis');
  goTo('#/lessons', { replace: true });
  expect(await settled()).toEqual(['#/games', '#/lessons']);
});

test('a visit to the address on show tells the screen, and makes no entry', async () => {
  const { currentAddress, goTo, settled } = await openAt('');
  const address = currentAddress();
  goTo('/play');
  expect(await settled()).toEqual(['#/play']);
  expect(currentAddress()).not.toBe(address);
});

test('an address noted beneath a layer outlasts it, with the entry’s state', async () => {
  const { closeOnBack, currentAddress, replaceAddress, settled } = await openAt('#/games');
  const address = currentAddress();
  history.replaceState({ visit: 1 }, '');
  const release = closeOnBack(() => {});
  replaceAddress('#/games?page=2');
  release();
  expect(await settled()).toEqual(['#/games?page=2']);
  expect(history.state).toEqual({ visit: 1 });
  expect(currentAddress()).toBe(address);
});

test('an entry whose layer has gone is left, after a reload or Forward', async () => {
  const { settled } = await openAt('#/', { hash: '#/', state: { layers: 1 } });
  dispatchEvent(new Event('pageshow'));
  expect(await settled()).toEqual(['#/']);
  history.go(1);
  expect(await settled()).toEqual(['#/']);
});

test('a layer’s entry with nothing before it does not hold the page up', async () => {
  const { goTo, settled } = await openAt('#/');
  history.replaceState({ layers: 1 }, '');
  goTo('/games');
  expect(await settled()).toEqual(['#/', '#/games']);
});
