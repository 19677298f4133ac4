import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largest } from '../../src/algebra/largest.ts';
import { backgroundOf } from '../../src/classes/explain/background.ts';
import { sketchVerb } from '../../src/classes/explain/sketch.ts';
import { stabilities } from '../../src/classes/explain/stability.ts';
import { TraitTable } from '../../src/classes/explain/usage.ts';
import { thinned } from '../../src/classes/space/thin.ts';
import { tabulate } from '../../src/features/tabulate.ts';
import { profileOf } from '../profile/literals.ts';

const heads = (frame, slot, counts) =>
  Object.entries(counts).map(([word, count]) => ({ kind: 'head', frame, slot, tag: 'noun', word, count }));

const profile = profileOf({
  melt: [
    { kind: 'frame', frame: 'n', count: 20 },
    { kind: 'frame', frame: 'na', count: 20 },
    ...heads('n', 'subject', { ice: 10, butter: 5, wax: 3, heart: 2 }),
    ...heads('na', 'object', { ice: 2, butter: 10, wax: 4, thing: 4 }),
  ],
  take: [
    { kind: 'frame', frame: 'na', count: 100_000 },
    ...heads('na', 'object', { thing: 99_996, ice: 2, nap: 1, cab: 1 }),
  ],
});
const melt = sketchVerb(new TraitTable(profile), 0, backgroundOf(profile, profile, [0, 1]));

test('logDice follows its definition, and so ranks a typical head above a merely common one', () => {
  const object = melt.slots.find(({ slot }) => slot === 'object');
  const logDice = Object.fromEntries(object.heads.map((head) => [head.word, head.logDice]));
  expect(logDice.butter).toBeCloseTo(14 + Math.log2((2 * 10) / (20 + 15)), 1);
  expect(logDice.thing).toBeLessThan(logDice.ice);
});

test('the causative alternation is the same nouns as object and as intransitive subject', () => {
  const [alternation] = melt.alternations;
  expect(alternation).toMatchObject({ slots: ['object', 'subject'], overlap: 0.5, heads: ['butter', 'wax', 'ice'] });
});

test("thinning drops only a frequent verb's rare words, and keeps every total", () => {
  const totals = (counts) => [...tabulate(counts, ({ kind, slot }) => [{ name: kind + slot }]).values];
  expect(totals(thinned(profile))).toEqual(totals(profile));
  expect([...thinned(profile).offsets]).toEqual([0, 10, 13]);
});

test('stability is the mean best Jaccard overlap, among the verbs that a rerun drew', () => {
  const reruns = [Int32Array.of(0, 0, 1, 1, 1), Int32Array.of(1, 1, -1, 0, 0)];
  expect(stabilities(Int32Array.of(0, 0, 0, 1, 1), reruns)).toEqual(
    [(2 / 3 + 1) / 2, (2 / 3 + 1) / 2].map((x) => expect.closeTo(x)),
  );
});

test('the largest few are those that a stable sort puts first', () => {
  const law = (values, count) =>
    expect(largest(values, count)).toEqual([...values.keys()].sort((a, b) => values[b] - values[a]).slice(0, count));
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -5, max: 5 })),
      fc.integer({ min: 1, max: 15 }),
      (values, count) => void law(values, count),
    ),
    { seed: 1 },
  );
});
