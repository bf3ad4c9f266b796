/** What version 0.1.0 stored opens whole. docs/development.md says how the fixtures were made. */

import { button, expect, moveButtons, openBoard, square, status, test } from './helpers.ts';
import { cards, file, importFiles, openLibrary, shown } from './library.ts';
import { fixture, installProfile } from './profile.ts';

const PROFILE = JSON.parse(fixture('release-profile.json'));
const { games, imports, reviews } = PROFILE.database.stores;

/** What each game's card says, but for the game in play. */
const CARDS = {
  '1dp9rl6x77c3h17e19bo': /You \d+.*Easy \d+ Easy won/,
  r633uz1vmvgawp4n476: /Black 13 White 0 Black won/,
  '1s2yt5m1nx5amg1jt1gs0': /Easy 6.*You 5 Unfinished, 7 moves/,
  '1kpyco41vechlezyjjmu': /Medium 9.*You 12 Medium won by resignation/,
  '17eff64baiggs1ibytg4': /You, then Medium 63.*Easy, then You 1 Black won/,
  '1l7b34jodns4w1ab1ask': /You 22.*Easy 41 Easy won/,
  '1ukikp7ay56f39rrmf5': /You 6.*Hard 4 Unfinished, 4 moves/,
  dym8vv15q30ue1p9c06: /You 7.*Easy 9 Unfinished, 12 moves/,
  '1w46sy-cc2mb11nlru5b17vrkww':
    /Aubry Zoé 6.*Brandt Ida 8 Unfinished, 10 moves.*May\s4,\s2019.*Harbour\sCup.*Round\s1.*Port\sEllery/,
  '133v63j-qrpzlg1emb9ep1g4uifo': /Chen Wei 27.*Diallo Awa 37 White won/,
  '1rya7sz-65bc6e1xv3zapp0v6qx': /Endo Haru 5.*Fox Max 4 Unfinished, 5 moves/,
  'i0bwre-hoo5ckit9sa1i0izwx': /Gray Noor 13.*Holm Per 0 Black won/,
  '18y3dkp-fyyata92nty31gc4t33': /Ito Rin 4.*Jones Kit 6 Unfinished, 6 moves/,
  '1mirknf-13lz4jn6v684m16bh4k2': /Kovac Mila 4.*Lund Ola 6 Unfinished, 6 moves/,
  '1ap110w-151kucl18mkvwlljfv8g': /Moss Eli 8.*Novak Ana 3 Black won by resignation/,
  'pa31u7-w4owzw1srcryauutkzp': /Okoro Ife 3.*Park Jun 7 Unfinished, 6 moves/,
  '151jgdf-tetckjmln4qi1oxns5s': /Black 7 White 9 Unfinished, 12 moves/,
  'xf33uf-k1zcun18429l2v31trg': /Black 1 White 7 Unfinished, 2 moves/,
  '1gw20hn-gghazm1j8zamx2rtmsx': /Black 3 White 7 Unfinished, 6 moves/,
  '1cpa82r-vdj9xu5okgsttzy9c': /Black 28 White 36 White won.*2019/,
};

/** What a review says at its start, or at a move, that only the stored game can have told it. */
const REMARKS = {
  '1rya7sz-65bc6e1xv3zapp0v6qx': /only the main line/,
  'i0bwre-hoo5ckit9sa1i0izwx': /result, 10-54,/,
  '18y3dkp-fyyata92nty31gc4t33': /result 40-24.*unfinished/,
  '1mirknf-13lz4jn6v684m16bh4k2': /legal part.*move 7, a1.*flips no disc/i,
  'pa31u7-w4owzw1srcryauutkzp': /mirrored board.*legal part.*move 7, e6/is,
  '151jgdf-tetckjmln4qi1oxns5s': /mirrored board/,
  'xf33uf-k1zcun18429l2v31trg': /side to move.*white/i,
  '1gw20hn-gghazm1j8zamx2rtmsx': /line 2 is taken for a remark/i,
  '1cpa82r-vdj9xu5okgsttzy9c': /names are missing.*result, 32-32,/is,
  '1w46sy-cc2mb11nlru5b17vrkww': /Played on the top board/,
  '1w46sy-cc2mb11nlru5b17vrkww?move=2': /The perpendicular opening/,
  '1w46sy-cc2mb11nlru5b17vrkww?move=5': /A <b>quiet<\/b> move & a "good" one/,
  // The opponent and the colours changed after move 6.
  '17eff64baiggs1ibytg4?move=5': /5\. You: c6/,
  '17eff64baiggs1ibytg4?move=6': /6\. Easy: e3/,
  '17eff64baiggs1ibytg4?move=7': /7\. Medium: /,
  '17eff64baiggs1ibytg4?move=8': /8\. You: /,
};

const SOURCES = {
  profile: {
    inPlay: 'd3c3c4c5c6c7b5',
    async open(page) {
      await installProfile(page, PROFILE);
      await openLibrary(page);
    },
  },
  backup: {
    inPlay: 'd3c3c4c5c6',
    async open(page) {
      await openLibrary(page);
      await importFiles(page, file('backup', fixture('release-backup.json')));
    },
  },
};

const card = (page, id) => cards(page).filter({ has: page.locator(`[href$="/review/${id}"]`) });
const movesIn = ({ moves }) => (Array.isArray(moves) ? moves : moves.match(/../g));
const expectMoves = (page, moves) => expect(moveButtons(page)).toContainText(moves);

async function openList(page, from) {
  await page.goto(`./#/games?from=${from}`);
  await expect(shown(page)).toContainText(from === 'played' ? /^9 / : /^12 /);
}

for (const [name, { open, inPlay }] of Object.entries(SOURCES)) {
  test.describe(`a ${name} of the release`, () => {
    test.beforeEach(async ({ page }) => {
      await open(page);
      await expect(shown(page)).toHaveText('21 games');
      await expect(page.getByRole('alert')).toHaveCount(0);
    });

    test('has every game, with its players, result and help', async ({ page }) => {
      for (const [from, store] of Object.entries({ played: games, imported: imports })) {
        await openList(page, from);
        for (const id of Object.keys(CARDS).filter((id) => id in store))
          await expect(card(page, id).getByRole('link')).toHaveAccessibleName(CARDS[id]);
      }
      // One loss alone to each level; one to Easy after a hint, one to Medium after a change.
      for (const level of ['Easy', 'Medium']) {
        const tallies = page.getByRole('row', { name: level }).getByRole('cell');
        await expect(tallies).toHaveText(['0', '0', '1', '0', '0', '1']);
      }
    });

    test('has every move, note and comment', async ({ page }) => {
      for (const id of Object.keys(CARDS)) {
        const { game } = games[id] ?? imports[id];
        await page.goto(`./#/review/${id}`);
        await expectMoves(page, movesIn(game));
        await expect(moveButtons(page)).toHaveCount(movesIn(game).length);
        await expect(moveButtons(page).filter({ hasText: 'given' })).toHaveCount(game.given);
      }
      for (const [place, words] of Object.entries(REMARKS)) {
        await page.goto(`./#/review/${place}`);
        await expect(page.getByRole('main')).toContainText(words);
      }
    });

    test('has its reviews, which need no engine to judge them again', async ({ page }) => {
      await page.route('**/model-*.bin', () => {});
      await page.reload();
      for (const [id, { moves: verdicts }] of Object.entries(reviews)) {
        await page.goto(`./#/review/${id}`);
        // A verdict's key ends with its square.
        const gradeOf = new Map(
          Object.entries(verdicts).map(([key, it]) => [key.slice(-2), it.grade]),
        );
        const grades = movesIn((games[id] ?? imports[id]).game).flatMap(
          (move) => gradeOf.get(move) ?? [],
        );
        const shownGrades = () =>
          moveButtons(page)
            .getByRole('img')
            .evaluateAll((signs) => signs.map(({ ariaLabel }) => ariaLabel.toLowerCase()));
        await expect.poll(shownGrades).toEqual(grades);
      }
      await page.goto('./#/review/r633uz1vmvgawp4n476?move=8');
      await expect(status(page)).toContainText(/f5 is a blunder.*f7/s);
      const ending = imports['133v63j-qrpzlg1emb9ep1g4uifo'];
      await page.goto(`./#/review/${ending.id}?move=${movesIn(ending.game).indexOf('a1') + 1}`);
      await expect(status(page)).toContainText(/a1 is a blunder.*f1 wins by 8, a1 loses by 2/s);
    });

    test('has its progress and settings', async ({ page }) => {
      const link = (name) => page.getByRole('link', { name });
      await page.goto('./#/puzzles');
      const groups = page.getByText(/(Easier|Middling) endgames/);
      await expect(groups).toHaveCount(2);
      for (const group of await groups.all()) await group.click();
      await expect(link(/^Puzzle 1, solved at the first try$/)).toBeVisible();
      await expect(link(/^Puzzle 2, solved$/)).toBeVisible();
      await expect(link(/^Puzzle 3, tried/)).toBeVisible();
      await page.goto('./#/lessons');
      await expect(link(/Solved$/)).toHaveText([/Corners/, /X- and C-squares/]);

      await openBoard(page);
      const [a1, h8] = [
        await square(page, 'a1').boundingBox(),
        await square(page, 'h8').boundingBox(),
      ];
      expect(a1.y, 'the board is turned').toBeGreaterThan(h8.y);
      await button(page, 'Settings').click();
      await expect(page.getByRole('checkbox', { name: /^Sound/ })).toBeChecked();
      await expect(page.getByRole('checkbox', { name: /^Show legal/ })).not.toBeChecked();
      await button(page, 'Close').click();
      await button(page, 'New game').click();
      await expect(page.getByRole('radio', { name: 'White' })).toBeChecked();
    });

    test('has its games in progress, which go on as one game each', async ({ page }) => {
      if (name === 'profile') await page.goto('./#/');
      else await button(card(page, 'v25sfecvyb01j9h09i'), 'Continue').click();
      await expect(status(page)).toContainText('Your turn');
      await expect(moveButtons(page)).toHaveText(inPlay.match(/../g).map((it) => new RegExp(it)));
      await page
        .getByRole('button', { name: /, legal move/ })
        .first()
        .click();
      await expect(moveButtons(page)).toHaveCount(inPlay.length / 2 + 2);

      await openList(page, 'played');
      await button(card(page, '1ukikp7ay56f39rrmf5'), 'Continue').click();
      await expect(square(page, 'h8')).toHaveAccessibleName('h8, black');
      await button(page, 'Redo').click();
      await expectMoves(page, ['e6', 'f4', 'c3', 'c4', 'f3', 'd6']);
      await page.reload();
      await openList(page, 'played');
    });
  });
}
