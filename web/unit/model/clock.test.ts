import { expect, test } from 'vitest';
import {
  clockText,
  controlName,
  durationText,
  leftAfter,
  leftAt,
  untilChange,
  Warnings,
} from '../../src/model/clock.ts';
import { tellResult } from '../../src/model/narration.ts';
import { readMoves, recordOf, replay } from '../../src/model/rules.ts';
import { seatsFor } from '../../src/model/seats.ts';
import { stateOf } from '../../src/model/share-captions.ts';

test.each([
  [5_400_000, '1:30:00'],
  [180_000, '3:00'],
  [179_001, '3:00'],
  [179_000, '2:59'],
  [10_001, '0:11'],
  [9901, '0:10'],
  [9900, '0:09.9'],
  [1, '0:00.1'],
  [0, '0:00'],
])('%i ms left shows as %s', (left, text) => {
  expect(clockText(left)).toBe(text);
});

test('a clock shows the same until its next tick', () => {
  for (let left = 12_500; left > 0; left -= 7)
    expect(clockText(left - untilChange(left) + 1)).toBe(clockText(left));
});

test('only the running clock falls, and not below nought', () => {
  const reading = { black: 5000, white: 4000, running: 'black', at: 100 };
  expect([50, 1100, 9000].map((now) => leftAt(reading, 'black', now))).toEqual([5000, 4000, 0]);
  expect(leftAt(reading, 'white', 1100)).toBe(4000);
});

test('each timed move earns its maker the increment, and a pass earns nothing', () => {
  const { turns } = replay(recordOf(readMoves('f5f6d3g5h5h4f7h6c5')));
  const times = [null, null, ...Array(7).fill(1000), 50_000];
  const left = leftAfter({ initial: 60_000, increment: 3000 }, times, turns);
  expect(left).toEqual({ black: 66_000, white: 68_000 });
});

function warned(initial, ...seconds) {
  const warnings = new Warnings({ initial: initial * 1000, increment: 0 }, seconds[0] * 1000);
  return seconds.filter((left) => warnings.pass(left * 1000));
}

test('a player is warned once at each mark', () => {
  expect(warned(180, 180, 61, 60, 59, 30, 29, 10, 9, 0)).toEqual([60, 30, 10]);
  expect(warned(30, 30, 29, 10)).toEqual([10]);
});

test('an increment, a late timer and a reload bring no more warnings', () => {
  expect(warned(180, 11, 10, 13, 9, 12, 8, 21, 10)).toEqual([10, 10]);
  expect(warned(180, 100, 7, 6)).toEqual([7]);
  expect(warned(180, 25, 24)).toEqual([]);
  expect(warned(180, 100, 0)).toEqual([]);
});

test('times and time controls have short names', () => {
  expect([40, 7250, 42_400, 59_600].map(durationText)).toEqual(['0 s', '7.3 s', '42 s', '1:00']);
  expect(controlName({ initial: 90_000, increment: 0 })).toBe('1.5 min');
  expect(controlName({ initial: 30_000, increment: 0 })).toBe('30 s');
  expect(controlName({ initial: 300_000, increment: 3000 })).toBe('5 min + 3 s');
});

test.each([
  ['black-time', 'Easy wins on time', 'You ran out of time.', 'Black lost on time'],
  ['white-time', 'You win on time', 'Easy ran out of time.', 'White lost on time'],
  ['agreed', 'A draw', 'A draw was agreed.', 'A draw by agreement'],
])('the ending %s is told', (stopped, headline, how, caption) => {
  const view = replay({ ...recordOf(['f5']), stopped });
  const detail = `${how} Black 4, White 1.`;
  expect(tellResult(view, seatsFor(2, 'black'))).toEqual({ headline, detail });
  expect(stateOf(view)).toBe(caption);
});
