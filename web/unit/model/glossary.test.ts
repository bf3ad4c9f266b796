import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIAGRAMS, setUp, TERMS } from '../../src/model/glossary.ts';
import { play, readMoves, describe as view } from '../../src/model/rules.ts';
import { columnOf, discAt, rowOf, SQUARES } from '../../src/model/squares.ts';
import { t } from '../../src/text/words.ts';

const CORNERS = ['a1', 'h1', 'a8', 'h8'];

const list = (squares, type = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(squares);
const around = (square) =>
  SQUARES.filter(
    (other) =>
      Math.max(
        Math.abs(columnOf(other) - columnOf(square)),
        Math.abs(rowOf(other) - rowOf(square)),
      ) === 1,
  );
const isEdge = (square) => /[ah18]/.test(square);
const besideCorners = CORNERS.flatMap(around);
const isOutside = (position, square) => around(square).some((it) => !discAt(position, it));
const isQuiet = ({ flips, after }) => !flips.some((disc) => isOutside(after, disc));
const emptyCornerBy = (position, square) =>
  around(square).find((it) => CORNERS.includes(it) && !discAt(position, it));
const whiteMoves = (position) => view(position).white.moves;
const opened = ({ before, after }) =>
  whiteMoves(after).filter((it) => !whiteMoves(before).includes(it));
const colorsOf = (position, squares) => [...new Set(squares.map((it) => discAt(position, it)))];
const expectSame = (found, drawn) => expect(found.toSorted()).toEqual(drawn.toSorted());
const withWhiteToMove = (position) => position.replace(/X$/, 'O');

/** Whether Black can play `corner` after every reply to `turn`. */
const isSure = (turn, corner) =>
  !turn.skips &&
  whiteMoves(turn.after).every((reply) =>
    view(play(turn.after, reply).after).black.moves.includes(corner),
  );

function regionsOf(position) {
  const rest = new Set(SQUARES.filter((square) => !discAt(position, square)));
  const regions = [];
  for (const seed of rest) {
    const region = [seed];
    rest.delete(seed);
    for (const square of region) region.push(...around(square).filter((it) => rest.delete(it)));
    regions.push(region);
  }
  return regions;
}

/** Black's final margin with best play. */
function solve(position) {
  const { turn, legal, black, white } = view(position);
  if (!turn) return black.discs - white.discs;
  const margins = legal.map(({ square }) => solve(play(position, square).after));
  return turn === 'black' ? Math.max(...margins) : Math.min(...margins);
}

function cornerGiven({ turns: [move, reply], area }, kind) {
  expectSame(kind, area);
  expect([kind.includes(move.square), emptyCornerBy(move.before, move.square)]).toEqual([
    true,
    reply.square,
  ]);
  expect(reply.flips).toContain(move.square);
  expect(opened(move)).toContain(reply.square);
  return `If Black plays ${move.square}, White takes ${reply.square}.`;
}

/** Each checks its diagram against the rules, and returns what the caption must then say. */
const CLAIMS = {
  corner({ move, target }) {
    expectSame(CORNERS, target);
    expect(CORNERS).toContain(move.square);
    return `${list(CORNERS)}. Black can take ${move.square}.`;
  },
  'x-square': (it) =>
    `${list(it.area)}. ${cornerGiven(
      it,
      besideCorners.filter((square) => !isEdge(square)),
    )}`,
  'c-square': (it) => cornerGiven(it, besideCorners.filter(isEdge)),
  stable({ black, white, disc }) {
    expectSame(black.stable, disc);
    expect(white.stable).toEqual([]);
    return `${disc.filter((it) => CORNERS.includes(it))} anchors ${disc.length} stable discs for Black`;
  },
  mobility({ black, white, moves }) {
    expectSame(black.moves, moves);
    return `${black.discs}–${white.discs} but has ${moves.length} moves. White would have only ${white.moves.length}.`;
  },
  'safe-move'({ position, black, move, moves }) {
    expectSame(black.moves, [move.square, ...moves]);
    expect(emptyCornerBy(position, move.square)).toBeUndefined();
    expect(whiteMoves(move.after).filter((it) => CORNERS.includes(it))).toEqual([]);
    const corners = new Set(moves.map((it) => emptyCornerBy(position, it)));
    return `Only ${move.square} is safe for Black. The other moves, ${list(moves)}, touch the empty corner ${[...corners].join()}.`;
  },
  frontier({ black, white, disc }) {
    expectSame(black.frontier, disc);
    return `Black has ${disc.length} frontier discs, and White has ${white.frontier.length}.`;
  },
  quiet({ move, disc }) {
    expect([isQuiet(move), move.flips, opened(move)]).toEqual([true, disc, []]);
    return `${move.square} flips only ${disc}`;
  },
  tempo({ position, move, moves }) {
    expectSame(whiteMoves(move.after), moves);
    expect([move.square, ...moves].filter((it) => !emptyCornerBy(position, it))).toEqual([
      move.square,
    ]);
    return `${move.square} gains a tempo. After it, all ${moves.length} of White’s moves`;
  },
  'shared-square'({ position, target: [square] }) {
    const turns = [position, withWhiteToMove(position)].map((it) => play(it, square));
    expect(turns.map((turn) => isQuiet(turn) && turn.color)).toEqual(['black', 'white']);
    return `a quiet move at ${square}`;
  },
  access({ move, turns, target: [square] }) {
    expect([opened(move).includes(square), turns[1].square]).toEqual([true, square]);
    return `White cannot play ${square} now. Black’s ${move.square} gives`;
  },
  poison({ move, disc: [bad], moves }) {
    expect(move.flips.filter((it) => isOutside(move.after, it))).toEqual([bad]);
    const unflipped = [...move.after].with(SQUARES.indexOf(bad), 'O').join('');
    expectSame(
      opened(move).filter((it) => !whiteMoves(unflipped).includes(it)),
      moves,
    );
    return `${move.square} flips ${move.flips.filter((it) => it !== bad)} on the inside, but also ${bad}. That flip opens ${list(moves)}`;
  },
  wall({ black, white, disc, moves }) {
    expect(black.frontier).toEqual(expect.arrayContaining(disc));
    expect(disc).toEqual(disc.map((_, step) => SQUARES[SQUARES.indexOf(disc[0]) + 8 * step]));
    const beyond = (side) => side.moves.filter((it) => columnOf(it) > columnOf(disc[0]));
    expect([beyond(white), beyond(black)]).toEqual([moves, []]);
    return `from ${disc[0]} to ${disc.at(-1)}. White has ${moves.length} moves beyond it`;
  },
  diagonal({ move, area, target: [corner] }) {
    const held = SQUARES.filter((it) => columnOf(it) === rowOf(it) && discAt(move.after, it));
    expect([held, colorsOf(move.after, held)]).toEqual([area, ['black']]);
    expect(emptyCornerBy(move.after, move.square)).toBe(corner);
    expect(whiteMoves(move.after)).not.toContain(corner);
    return `After ${move.square}, the diagonal is black from ${held[0]} to ${held.at(-1)}, so White cannot take ${corner}.`;
  },
  unbalanced({ position, area, target }) {
    expect(position.slice(56, 64)).toBe('-OOOOO--');
    expect([...area, ...target]).toEqual(SQUARES.slice(57, 63));
    return `from ${area[0]} to ${area.at(-1)} is unbalanced. The gap is ${target}.`;
  },
  wedge({ move, disc }) {
    expect(around(move.square).filter(isEdge)).toEqual(disc);
    expect(colorsOf(move.after, disc)).toEqual(['white']);
    const sure = CORNERS.filter((corner) => isSure(move, corner));
    return `at ${move.square}, between ${list(disc)}. Whatever White replies, Black can take ${sure}.`;
  },
  sacrifice({ turns: [offer, taken, wedge], target: [corner] }) {
    expect(opened(offer)).toContain(taken.square);
    expect(
      colorsOf(
        wedge.after,
        around(wedge.square).filter((it) => it[1] === '8'),
      ),
    ).toEqual(['white']);
    expect(
      [taken.square, corner].every((it) => CORNERS.includes(it)) && isSure(wedge, corner),
    ).toBe(true);
    return `${offer.square} offers ${taken.square}. If White takes it, Black wedges at ${wedge.square} and is sure of ${corner}.`;
  },
  exchange({ move, disc, target }) {
    const { black, white } = view(move.after);
    expectSame(black.stable, [move.square, ...disc]);
    expect(white.stable).toEqual(target);
    return `White has taken ${target}, and Black takes ${move.square} in return. That leaves Black ${black.stable.length} stable discs and White ${white.stable.length}.`;
  },
  'waiting-corner'({ black, move, target: [corner] }) {
    expect(black.moves.includes(corner) && isSure(move, corner)).toBe(true);
    return `could take ${corner}, but plays ${move.square} first`;
  },
  parity({ position, black, move, area }) {
    expect(regionsOf(position)).toEqual([[move.square], area]);
    const results = black.moves.map((square) => [
      square,
      Math.sign(solve(play(position, square).after)),
    ]);
    expect(results).toEqual([[move.square, 1], ...area.map((square) => [square, -1])]);
    return `lone square ${move.square} wins for Black. Starting in the even region, at ${list(area, 'disjunction')}, loses.`;
  },
  region({ position, area }) {
    expectSame(regionsOf(position).flat(), area);
    const sizes = regionsOf(position).map(({ length }) => String(length));
    return `regions, of ${list(sizes.sort())} squares`;
  },
  'closed-region'({ position, black, white, area }) {
    expectSame(
      regionsOf(position).find((region) => region.includes(area[0])),
      area,
    );
    const enters = (side) => side.moves.some((it) => area.includes(it));
    expect([enters(black), enters(white)]).toEqual([true, false]);
    return `White has no move at ${list(area, 'disjunction')}.`;
  },
  skip({ move }) {
    expect(move.skips).toBe(true);
    return `After ${move.square} White has no move`;
  },
};

test.each(TERMS)('the diagram of %s shows what its caption says', (term) => {
  const diagram = DIAGRAMS[term];
  const { position, turns } = setUp(diagram);
  const [target, area, disc, moves] = ['target', 'area', 'disc', 'move'].map((meaning) =>
    readMoves(diagram[meaning] ?? ''),
  );
  expect(view(position).turn).toBe('black');
  const claim = CLAIMS[term]({
    ...view(position),
    turns,
    move: turns[0],
    target,
    area,
    disc,
    moves,
  });
  expect(t(`glossary-diagram-${term}`)).toContain(claim);
});

test.each(TERMS)('%s has a name and two or three sentences', (term) => {
  expect(t(`glossary-name-${term}`)).toMatch(/^[A-Z]/);
  expect([2, 3]).toContain(t(`glossary-text-${term}`).match(/\.( |$)/g).length);
});

test.each(['coach', 'glossary'])('every term that %s.ftl links to has an entry', (area) => {
  const source = readFileSync(`../locales/en/${area}.ftl`, 'utf8').replace(/^#.*/gm, '');
  const tags = [...source.matchAll(/<\/?([\w-]+)>/g)].map(([, tag]) => tag);
  expect(tags.length).toBeGreaterThan(20);
  expect(tags.filter((tag) => !TERMS.includes(tag))).toEqual([]);
});
