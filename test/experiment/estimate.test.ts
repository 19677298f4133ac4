import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverage } from '../../bench/experiment/coverage.ts';
import { meanOf } from '../../src/algebra/sums.ts';
import { GROUPS, pValue, SAMPLES, standardError } from '../../src/experiment/estimate.ts';

const meanWithout = (values) => SAMPLES.map((sample) => meanOf(values.filter((_, i) => i + 1 !== sample)));
const groups = fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: GROUPS, maxLength: GROUPS });

test("the standard error of a mean is the textbook's", () => {
  const law = fc.property(groups, (values) => {
    const variance = meanOf(values.map((value) => (value - meanOf(values)) ** 2)) / (GROUPS - 1);
    expect(standardError(meanWithout(values))).toBeCloseTo(Math.sqrt(variance), 8);
  });
  fc.assert(law, { seed: 1 });
});

test.each([
  [0, 1],
  [1.325, 0.2],
  [2.086, 0.05],
  [-2.845, 0.01],
  [3.85, 0.001],
])("a t of %d has the p-value %d of Student's table for 20 degrees of freedom", (t, p) => {
  const centred = meanWithout(SAMPLES.slice(1).map((value) => value - 11));
  const shift = t * standardError(centred);
  expect(pValue(centred.map((value) => value + shift)) / p).toBeCloseTo(1, 2);
});

test.each([
  { classes: 2, size: 20, apart: 0.35, score: 'accuracy', reruns: 5 },
  { classes: 14, size: 4, apart: 0.7, score: 'pairF', reruns: 0 },
])(
  'with $classes classes of $size verbs, intervals hold the true difference and are not much too wide',
  (simulation) => {
    const { share, width } = coverage({ ...simulation, studies: 200 });
    expect(share).toBeGreaterThan(0.92);
    expect(width).toBeLessThan(1.4);
  },
);
