import { expect, test } from 'vitest';
import { describe, play } from '../../src/model/rules.ts';
import { LESSONS, startOf } from '../../src/screens/learn/lessons/lessons.ts';
import { taskOf } from '../../src/screens/learn/lessons/task.ts';
import { t } from '../../src/text/words.ts';
import { rankedMoves, regions } from '../../tests/reasoning.ts';

const ANSWERS = {
  corners: 'h1',
  'x-and-c-squares': 'f2',
  'stable-discs': 'e8',
  mobility: 'h5',
  'fewer-discs': 'e8',
  wedges: 'h5',
  counting: 'b1',
  parity: 'b2',
};

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const after = (id, move) => describe(play(startOf(lessonOf(id)), move).after);
const movesIn = (id) => describe(startOf(lessonOf(id))).legal.map((move) => move.square);

test('each lesson has Black to move and exactly one answer', () => {
  for (const lesson of LESSONS) {
    const start = startOf(lesson);
    const solves = (move) => lesson.judge(play(start, move)).outcome === 'solved';
    const answers = lesson.judge
      ? movesIn(lesson.id).filter(solves)
      : rankedMoves(start).flatMap((move) => (move.margin > 0 ? [move.square] : []));
    expect([describe(start).turn, answers]).toEqual(['black', [ANSWERS[lesson.id]]]);
  }
});

test('what the lessons say of their positions is true', () => {
  expect(movesIn('x-and-c-squares')).toEqual(['f2', 'g2', 'b7', 'b8']);
  for (const [move, corner] of Object.entries({ g2: 'h1', b7: 'a8', b8: 'a8' })) {
    expect(play(after('x-and-c-squares', move).position, corner).flips).toContain(move);
  }
  for (const move of movesIn('corners').filter((move) => move !== 'h1')) {
    expect(after('corners', move).black.stable).toEqual([]);
  }
  expect(describe(startOf(lessonOf('stable-discs'))).black.stable).toContain('a8');
  const { black, white } = describe(startOf(lessonOf('fewer-discs')));
  expect(t('lessons-prompt-fewer-discs')).toContain(`You trail ${black.discs}–${white.discs}.`);
  expect(after('fewer-discs', 'e8').white.moves).toEqual(['b2', 'g7']);
  const edge = [...after('wedges', 'h5').position].filter((_, at) => at % 8 === 7);
  expect(edge.slice(3, 6)).toEqual(['O', 'X', 'O']);
  expect(regions(lessonOf('counting').moves).flat()).toHaveLength(2);
  expect(regions(lessonOf('parity').moves)).toEqual([['b2'], ['b6', 'b7'], ['g7', 'h8']]);
});

test('every lesson has its words, and every move that it judges an answer that names it', async () => {
  for (const lesson of LESSONS) {
    for (const part of ['name', 'summary', 'idea', 'prompt'])
      expect(t(`lessons-${part}-${lesson.id}`)).toMatch(/^[A-Z]/);
    if (!lesson.judge) continue;
    for (const move of movesIn(lesson.id)) {
      const [sentence] = lesson.judge(play(startOf(lesson), move)).text;
      expect(t(sentence)).toMatch(new RegExp(`^${move} .*[.?]$`));
    }
    const { marks } = await taskOf(lesson).answer();
    expect(marks).toMatchObject([{ square: ANSWERS[lesson.id] }]);
  }
});
