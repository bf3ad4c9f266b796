/** Double taps by finger, pen and mouse, with the second tap landing where the first did. */

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps `where`, a locator or a point, then awaits `between` and taps again. The taps carry their
 * own times, at most a fifth of a second apart, so that a slow machine sees the same double tap.
 * The first is not dated back: Chromium can crash on a tap from before the page had loaded.
 */
export async function doubleTap(page, where, { by = 'touch', between = async () => {} } = {}) {
  const point = 'x' in where ? where : await centreOf(where);
  const device = await page.context().newCDPSession(page);
  const latest = Date.now() + 200;
  for (const clickCount of [1, 2]) {
    const timestamp = Math.min(Date.now(), latest) / 1000;
    if (by === 'touch') {
      const touch = (type, touchPoints) =>
        device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [point]);
      await touch('touchEnd', []);
    } else {
      const press = { ...point, button: 'left', pointerType: by, timestamp };
      if (by === 'mouse') Object.assign(press, { clickCount });
      for (const type of ['mousePressed', 'mouseReleased'])
        await device.send('Input.dispatchMouseEvent', { clickCount: 1, ...press, type });
    }
    if (clickCount === 1) await between();
  }
  await device.detach();
}
