import { expect, test } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { formatChance } from '../../src/evaluate/scores.ts';

const classes = (...lists: string[]) => new Map(lists.map((list, i) => [`class ${i}`, list.split(' ')]));
const gold = classes('a b c d', 'e f', 'g h i');

test('chance does not depend on the order in which classes and verbs are listed', () => {
  const chance = (found) => Object.values(evaluate(found, gold).scores).map(({ baseline }) => baseline);
  expect(chance(classes('i h e', 'g f d', 'c b a'))).toEqual(chance(classes('a b c', 'd f g', 'e h i')));
});

test('chance has only the digits that its standard error leaves it', () => {
  const runs = Array.from(
    { length: 20 },
    (_, randomSeed) => evaluate(gold, gold, { randomSeed, draws: 1000 }).scores.pairF,
  );
  const mean = runs.reduce((sum, { baseline }) => sum + baseline / 20, 0);
  const spread = Math.sqrt(runs.reduce((sum, { baseline }) => sum + (baseline - mean) ** 2 / 19, 0));
  expect(runs[0].baselineError / spread).toBeGreaterThan(0.6);
  expect(runs[0].baselineError / spread).toBeLessThan(1.6);
  expect([0.2, 0.03, 0].map((baselineError) => formatChance('pairF', { baseline: 7.57, baselineError }))).toEqual([
    '8',
    '7.6',
    '7.57',
  ]);
});

test.each([
  [classes('a x', 'y z'), [], /Only one verb, "a"/],
  [classes('a x', 'e y', 'g'), [], /no two share a gold class/],
  [classes('a b c', 'x'), [], /all are in one gold class/],
  [classes('a b', 'e f'), ['a', 'b', 'e'], /Only one verb, "f"/],
])('a score that would be perfect for nothing is refused: %#', (found, seeds, message) => {
  expect(() => evaluate(found, gold, { seeds })).toThrow(message);
});
