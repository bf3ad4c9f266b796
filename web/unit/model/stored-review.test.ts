import { describe, expect, test } from 'vitest';
import { recordOf, replay } from '../../src/model/rules.ts';
import {
  keyOf,
  readReview,
  withFreshVerdict,
  withVerdicts,
} from '../../src/model/stored-review.ts';
import { t, tellError } from '../../src/text/words.ts';
import backup from '../../tests/fixtures/release-backup.json';
import profile from '../../tests/fixtures/release-profile.json';
import reviewV1 from '../../tests/fixtures/review-v1.json';
import { coach, factsOf } from '../coach.ts';

const [turn] = replay(recordOf(['f5'])).turns;
const verdict = (pass, score = 0) => ({ ...factsOf('f5', { score }), pass });
const stored = (...args) => ({ version: 2, moves: { [keyOf(turn)]: verdict(...args) } });

describe.each([
  ['profile', Object.values(profile.database.stores.reviews)],
  ['backup', backup.records.filter(({ kind }) => kind === 'review').map(({ value }) => value)],
])('the reviews in the release’s %s', (_, reviews) => {
  const moves = reviews.flatMap((review) => {
    const migrated = readReview(review);
    return Object.entries(review.moves).map(([key, old]) => ({ key, old, now: migrated[key] }));
  });

  test('keep every grade, score and best move, and no words', () => {
    expect(moves.length).toBeGreaterThan(30);
    for (const { key, old, now } of moves) {
      const { grade, score, bestScore, exact } = old;
      expect(now).toMatchObject({ pass: 'released', grade, score, bestScore, exact });
      expect([now.line[0], now.bestLine[0]]).toEqual([key.slice(-2), old.best]);
      expect(JSON.stringify(now)).not.toContain(' ');
    }
  });

  test('keep every reason and line, so that the coach can word them again', () => {
    const explained = moves.filter(({ old }) => /inaccuracy|mistake|blunder/.test(old.grade));
    expect(explained.length).toBeGreaterThan(10);
    for (const { key, old, now } of explained) {
      expect(now.reasons, old.text).toHaveLength(old.text.includes('The better line is') ? 0 : 1);
      const position = key.slice(0, -3);
      const { cause, line, bestLine } = coach.explainMove(position, now);
      const numbered = old.marks.filter(({ label }) => label).map(({ square }) => square);
      const stepped = [...line, ...bestLine].map(({ square }) => square);
      expect(stepped, old.text).toEqual(expect.arrayContaining(numbered));
      if (now.reasons.length === 0) continue;
      const bare = coach.explainMove(position, { ...now, reasons: [] }).cause;
      expect(
        cause.map((it) => t(it)),
        old.text,
      ).not.toEqual(bare.map((it) => t(it)));
    }
  });
});

test.each([
  ['g7 is an X-square, diagonally next to the empty corner h8.', { kind: 'x_square' }],
  ['g8 is a C-square, on the edge next to the empty corner h8.', { kind: 'c_square' }],
  [
    'f1 does not stop the threat to the corner a1: White can take it at once.',
    { kind: 'gives_corner' },
  ],
  ['g1 lets White wedge in at f1, between two of Black’s edge discs.', { kind: 'allows_wedge' }],
  ['g1 runs Black out of moves: after White h1, Black is skipped.', { kind: 'allows_skip' }],
  ['g1 leaves White no move, which backfires: Black has to play again.', { kind: 'forces_skip' }],
  ['g1 leaves White 4 safe moves, clear of the empty corners.', { kind: 'safe_replies' }],
  ['This one comes down to counting.', { kind: 'miscount' }],
  [
    'h7 lets White make 6 more discs safe for good (White h3). e8 allows none in that time.',
    { kind: 'gives_stable_discs', instead: 0 },
  ],
  [
    'c2 cuts down White’s own choices: after Black d6, White has 8 moves. Playing f6 instead would have kept 11.',
    { kind: 'few_moves', instead: 11 },
  ],
  [
    'c2 lets Black keep plenty of choice: after Black d6, White f6, Black has 9 moves. Playing f6 instead would have left only 4 by then.',
    { kind: 'many_moves_later', instead: 4 },
  ],
  [
    'c2 leaves White exposed: after Black d6, White has 16 discs next to empty squares, where Black looks for moves. Playing f6 instead would have left 12.',
    { kind: 'long_frontier', instead: 12 },
  ],
])('version 1’s “%s” is read as its kind', (text, reason) => {
  const moves = { [keyOf(turn)]: { ...reviewV1.moves[keyOf(turn)], text } };
  expect(readReview({ version: 1, moves })[keyOf(turn)].reasons).toEqual([reason]);
});

test.each([
  ['released', 'quick'],
  ['released', 'deep'],
  ['quick', 'deep'],
])('a %s verdict gives way to a %s one, from either side', (shallow, deep) => {
  for (const [kept, added] of [
    [shallow, deep],
    [deep, shallow],
  ]) {
    expect(withVerdicts(stored(kept), stored(added).moves)).toEqual(stored(deep));
    expect(withFreshVerdict(stored(kept), turn, verdict(added))).toEqual(stored(deep));
  }
});

test('of the same pass, a fresh verdict replaces the kept one, and a backup’s does not', () => {
  expect(withFreshVerdict(stored('deep'), turn, verdict('deep', -2))).toEqual(stored('deep', -2));
  expect(withVerdicts(stored('deep'), stored('deep', -2).moves)).toEqual(stored('deep'));
});

test('adding to a version 1 review keeps its other moves', () => {
  const [other] = replay(recordOf(['d3'])).turns;
  const { moves } = withFreshVerdict(reviewV1, other, { ...factsOf('d3'), pass: 'quick' });
  expect(
    Object.values(moves)
      .map(({ pass }) => pass)
      .sort(),
  ).toEqual(['quick', 'released']);
});

test('a newer version’s review is left as it is, and a damaged one is replaced', () => {
  const newer = { version: 3, verdicts: [] };
  expect(withFreshVerdict(newer, turn, verdict('deep'))).toBe(newer);
  expect(withVerdicts(newer, stored('deep').moves)).toBe(newer);
  expect(withFreshVerdict('junk', turn, verdict('quick'))).toEqual(stored('quick'));
});

test.each([
  [{ version: 3 }, 'newer version'],
  [{ version: 1, moves: { 'x f5': { best: 'z9' } } }, '“moves.x f5.best” is missing or wrong'],
  [{ version: 2, moves: { x: { ...verdict('deep'), line: [] } } }, '“moves.x.line”'],
  [null, 'not a record'],
])('%j is refused with its cause', (review, cause) => {
  const refusal = Promise.resolve(review).then(readReview).catch(tellError);
  return expect(refusal).resolves.toContain(cause);
});
