// Replays each diagram of the built guide, works out the facts from the rules, and expects its
// caption to state them.

import { replay } from '../guide/rules.ts';
import { columnOf, discAt, rowOf, SQUARES } from '../src/model/squares.ts';
import { expect, test } from './helpers.ts';
import { finalMargin, legal, regions } from './reasoning.ts';

test.use({ javaScriptEnabled: false });

const CORNERS = ['a1', 'h1', 'a8', 'h8'];
const and = (items) => `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
const now = (moves) => replay(moves).now;
const last = (moves) => replay(moves).turns.at(-1);
const count = (moves) => `${now(moves).black.discs}–${now(moves).white.discs}`;
const lead = (moves) => `White leads ${count(moves).split('–').reverse().join('–')}`;
const holding = (moves, color) => SQUARES.filter((at) => discAt(now(moves).position, at) === color);
const offset = (from, to) => [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];

function givesCorner(opened, taken) {
  const [{ square, color }, corner] = [last(opened), last(taken).square];
  expect(taken).toBe(opened + corner);
  expect([color, last(taken).color]).toEqual(['black', 'white']);
  expect(CORNERS).toContain(corner);
  expect(now(opened.slice(0, -2)).white.moves).not.toContain(corner);
  return [`White had no way into ${corner} until Black played ${square}.`];
}

/** For each page and figure: from the games on its boards to what its caption must say. */
const CLAIMS = {
  'how-to-play': {
    start: (start) => [
      `Black starts on ${and(holding(start, 'black'))}, White on ${and(holding(start, 'white'))}.`,
      `Black’s moves: ${and(legal(start))}.`,
    ],
    outflank(before, after) {
      const { square, flips } = last(after);
      expect(after).toBe(before + square);
      expect(holding(before, 'black')).toContain('d5');
      return [`Black plays ${square} and flips ${flips}, which`];
    },
    directions(before, after) {
      const { square, flips, color } = last(after);
      const lines = new Set(flips.map((flip) => `${offset(square, flip).map(Math.sign)}`));
      expect([after, color]).toEqual([before + square, 'black']);
      expect(holding(after, 'black')).toEqual(expect.arrayContaining(['e3', 'e5']));
      expect(holding(after, 'white')).toContain('e4');
      return [
        `${square} flips ${flips.length} discs in ${lines.size} directions: ${and(flips)}.`,
        'The white disc on e4',
      ];
    },
    skip(moves) {
      expect(last(moves)).toMatchObject({ color: 'white', skips: true });
      return [`White has just played ${last(moves).square}. Black has no move`];
    },
    end(full, wipeOut) {
      expect(holding(full, null)).toEqual([]);
      expect(replay(wipeOut).result.margin).toBe(64);
      return [
        `Black wins ${count(full)}.`,
        `after ${replay(wipeOut).turns.length} moves, at ${count(wipeOut)},`,
      ];
    },
  },
  strategy: {
    stable(moves) {
      const { black, white } = now(moves);
      const corners = CORNERS.filter((corner) => black.stable.includes(corner));
      expect(white.stable).toEqual([]);
      return [lead(moves), `corner on ${corners} anchors ${black.stable.length}, marked`];
    },
    danger() {
      const beside = (steps) =>
        SQUARES.filter((square) =>
          CORNERS.some((corner) => `${offset(corner, square).map(Math.abs).sort()}` === steps),
        );
      return [`X-squares are ${and(beside('1,1'))}.`, `C-squares are ${and(beside('0,1'))}.`];
    },
    'x-square': givesCorner,
    'c-square': givesCorner,
    greedy(middle, end) {
      const corners = legal(middle + legal(middle)).filter((move) => CORNERS.includes(move));
      expect(now(middle).turn).toBe('white');
      expect(end.startsWith(middle) && replay(end).result.winner).toBe('black');
      return [
        lead(middle),
        `just one move: ${legal(middle)}, which hands Black ${corners}.`,
        `win ${count(end)}.`,
      ];
    },
    quiet(quiet, loud) {
      const [inside, wall] = [last(quiet), last(loud)];
      expect([inside.before, inside.color]).toEqual([wall.before, 'black']);
      expect(now(quiet).black.frontier).not.toContain(inside.flips[0]);
      return [
        `quiet ${inside.square} flips only ${inside.flips} and leaves White ${legal(quiet).length} moves`,
        `loud ${wall.square} flips ${wall.flips.length} discs and leaves White ${legal(loud).length}.`,
      ];
    },
    wedge(moves) {
      const at = SQUARES.indexOf(last(moves).square);
      const sides = [SQUARES[at - 1], SQUARES[at + 1]];
      const sure = CORNERS.filter((corner) =>
        legal(moves).every((reply) => now(moves + reply).black.moves.includes(corner)),
      );
      expect(now(moves).turn).toBe('white');
      expect(holding(moves, 'white')).toEqual(expect.arrayContaining(sides));
      return [`wedged at ${SQUARES[at]}, between ${and(sides)}.`, `Black can take ${sure}.`];
    },
    parity(moves) {
      const groups = regions(moves).sort((a, b) => a.length - b.length);
      expect(now(moves).turn).toBe('black');
      expect(legal(moves).filter((move) => finalMargin(moves + move) >= 0)).toEqual(groups[0]);
      expect(finalMargin(moves)).toBeGreaterThan(0);
      return [
        `regions of ${and(groups.map((group) => group.length))} squares`,
        `lone square, ${groups[0]}, wins`,
      ];
    },
    counting(moves) {
      const [few, many] = now(moves).legal.toSorted((a, b) => a.flips.length - b.flips.length);
      const ending = (first, second) => {
        const game = moves + first.square + second.square;
        const verb = replay(game).result.winner === 'black' ? 'wins' : 'loses';
        expect(last(game).color).toBe('white');
        return `after White’s ${second.square} Black ${verb} ${count(game)}`;
      };
      return [
        `Black to move at ${count(moves)}.`,
        `${many.square} flips ${many.flips.length} discs, but ${ending(many, few)}.`,
        `${few.square} flips only ${few.flips.length}, and ${ending(few, many)}.`,
      ];
    },
  },
  history: {
    perfect(moves) {
      expect(replay(moves).result).toEqual({ winner: null, margin: 0 });
      return [`its ${replay(moves).turns.length} moves`, `It ends ${count(moves)}.`];
    },
  },
  faq: {},
};

const readFigures = (page) =>
  page.locator('figure').evaluateAll((figures) =>
    figures.map((figure) => ({
      id: figure.id.replace('figure-', ''),
      caption: figure.querySelector('figcaption').textContent,
      boards: [...figure.querySelectorAll('svg')].map((svg) => ({
        moves: svg.dataset.moves,
        name: svg.getAttribute('aria-label'),
        discs: [...svg.querySelectorAll('.black, .white')].map((disc) => ({
          color: disc.getAttribute('class'),
          column: Math.floor((disc.cx.baseVal.value - 20) / 40),
          row: Math.floor((disc.cy.baseVal.value - 20) / 40),
        })),
      })),
    })),
  );

for (const [chapter, claims] of Object.entries(CLAIMS)) {
  test(`every diagram in the guide's ${chapter} agrees with the rules`, async ({ page }) => {
    await page.goto(`guide/${chapter}/`);
    const figures = await readFigures(page);
    expect(figures.map((figure) => figure.id)).toEqual(Object.keys(claims));

    for (const { id, caption, boards } of figures) {
      for (const claim of claims[id](...boards.map((board) => board.moves))) {
        expect.soft(caption).toContain(claim);
      }
      for (const { moves, name, discs } of boards) {
        const drawn = Array(64).fill('-');
        for (const { color, column, row } of discs) {
          drawn[row * 8 + column] = color === 'black' ? 'X' : 'O';
        }
        expect(drawn.join('')).toBe(now(moves).position.slice(0, 64));
        expect(name).toContain(`Black: ${holding(moves, 'black').join(', ')}. White:`);
      }
    }
  });
}
