import { button, expect, FRIEND, moveButtons, openGame, test } from './helpers.ts';

const dialog = (page) => page.getByRole('dialog', { name: 'Share' });
const sent = (page) => page.evaluate(() => window.sheet.sent);

/** Stands in for the device's sheet. Like a real one, it opens only straight after a tap or key. */
function installSheet({ takesFiles }) {
  window.sheet = { sent: [], answer: null };
  navigator.canShare = (data) => takesFiles || !data.files;
  navigator.share = async ({ files, ...rest }) => {
    if (!navigator.userActivation.isActive) throw new DOMException('No tap', 'NotAllowedError');
    const { answer } = window.sheet;
    const pictures = await Promise.all(
      (files ?? []).map(async (file) => {
        const { width } = await createImageBitmap(file);
        return { name: file.name, type: file.type, width };
      }),
    );
    window.sheet.sent.push(files ? { ...rest, files: pictures } : rest);
    if (answer) throw new DOMException(answer.message, answer.name);
  };
}

async function openShare(page, device = installSheet, abilities = { takesFiles: true }) {
  await page.addInitScript(device, abilities);
  await openGame(page, 'f5d6c3', FRIEND);
  await button(page, 'Share').click();
  await expect(dialog(page).getByRole('textbox', { name: 'Link' })).toHaveValue(/f5d6c3/);
}

async function send(page, answer = null) {
  const before = (await sent(page)).length;
  await page.evaluate((next) => Object.assign(window.sheet, { answer: next }), answer);
  await button(page, 'Send').click();
  await expect.poll(() => sent(page)).toHaveLength(before + 1);
  return (await sent(page)).at(-1);
}

test('the sheet is handed a title and the link on show, which opens the game', async ({ page }) => {
  await openShare(page);
  const url = await dialog(page).getByRole('textbox').inputValue();
  expect(await sent(page)).toEqual([]);
  expect(await send(page)).toEqual({ title: expect.stringContaining('Reversi'), url });

  const friend = await (await page.context().browser().newContext()).newPage();
  await friend.goto(url);
  await expect(moveButtons(friend)).toContainText(['f5', 'd6', 'c3']);
  await friend.context().close();
});

test('the sheet is handed the picture as one PNG file', async ({ page }) => {
  await openShare(page);
  await page.getByRole('radio', { name: 'Picture' }).check();
  const picture = dialog(page).getByRole('img', { name: /^The board/ });
  const width = await picture.evaluate((image) => image.decode().then(() => image.naturalWidth));
  expect(await send(page)).toEqual({
    files: [{ name: expect.stringMatching(/\.png$/), type: 'image/png', width }],
  });
});

test('a failure is told, a cancelled sheet is not, and either can be tried again', async ({
  page,
}) => {
  await openShare(page);
  const news = dialog(page).locator('[aria-live], [role="alert"]', { hasText: 'not be sent' });
  await send(page, { name: 'AbortError', message: 'Share canceled' });
  await expect(button(page, 'Send')).toBeFocused();
  await expect(news).toHaveCount(0);

  await send(page, { name: 'DataError', message: 'No app took it' });
  await expect(news).toContainText('No app took it');
  await expect(button(page, 'Copy')).toBeVisible();

  await send(page);
  await expect(news).toHaveCount(0);
});

test('a sheet that takes no files is not offered the picture', async ({ page }) => {
  await openShare(page, installSheet, { takesFiles: false });
  await expect(button(page, 'Send')).toBeVisible();
  await page.getByRole('radio', { name: 'Picture' }).check();
  await expect(button(page, 'Download')).toBeVisible();
  await expect(button(page, 'Send')).toBeHidden();
});

test('a device with no sheet is offered the other ways', async ({ page }) => {
  await openShare(page, () => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.canShare;
  });
  await expect(button(page, 'Copy')).toBeVisible();
  await expect(button(page, 'Send')).toBeHidden();
});
