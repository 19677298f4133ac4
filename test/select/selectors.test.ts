import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package-files.ts';
import { seededRandom } from '../../src/core/random.ts';
import { verbsOf } from '../../src/core/shapes.ts';
import { rowsOfVerbs } from '../../src/features/columns.ts';
import { casesOf } from '../../src/papers/cases.ts';
import { greedySelection } from '../../src/papers/schulte-im-walde/greedy.ts';
import { selectFeatures, selectors } from '../../src/papers/selectors.ts';
import { cluster } from '../../src/papers/set-up.ts';
import { dashRanking } from '../../src/papers/stevenson-joanis/dash.ts';
import { mutualInformation } from '../../src/papers/stevenson-joanis/seeded.ts';
import { stevensonJoanis } from '../../src/papers/stevenson-joanis/set-up.ts';
import { expectClose, matrixOf } from '../cluster/tables.ts';
import { verbarium } from '../helpers.ts';
import { FEATURES_FILE, features, levin } from './levin.ts';

const PAIR = 'Admire Amuse';
const pair = rowsOfVerbs(features, verbsOf(levin(PAIR))).matrix;

test.each(Object.keys(selectors))('%s chooses distinct features, and the same ones each time', (name) => {
  const options = {
    k: 2,
    seeds: levin(PAIR, 5),
    quality: (chosen) => -Math.abs(chosen.length - (chosen.length > 9 ? 218 : 2)),
  };
  const chosen = selectFeatures(pair, name, options);
  expect(chosen.length).toBeGreaterThan(0);
  expect(chosen).toEqual([...pair.features.keys()].filter((feature) => chosen.includes(feature)));
  expect(selectFeatures(pair, name, options)).toEqual(chosen);
});

test("the English paper's method keeps a few features with seeds, and all without", () => {
  const kept = (seeds?) => cluster(pair, { ...stevensonJoanis, k: 2, seeds }).matrix.features.length;
  expect(kept(levin(PAIR, 5))).toBeLessThanOrEqual(5);
  expect(kept()).toBe(220);
});

test('too few seeds for a tree are refused', () => {
  expect(() => cluster(pair, { seeds: levin(PAIR, 2) })).toThrow('Give more seeds');
  expect(() => cluster(pair, { k: 2, seeds: levin('Admire', 5) })).toThrow('two classes or more');
});

test("the linguistic set of a task is the union of its classes' sets, for every class of the paper", () => {
  const chosen = (...classNames) => selectFeatures(features, 'linguistic', { k: 2, classNames });
  const names = [...levin().keys(), 'Benefactive'];
  expect(new Set(chosen(...names))).toEqual(new Set(names.flatMap((name) => chosen(name))));
  expect(chosen('Spray/Load').map((feature) => features.features[feature])).toContain('overlap:object~pp:with');
  expect(() => chosen('Amuze')).toThrow('Did you mean "Amuse"');
});

test('mutual information is in bits, and a threshold keeps the features that reach it', () => {
  const matrix = matrixOf([
    [0, 0, 7],
    [0, 1, 7],
    [1, 0, 7],
    [1, 1, 7],
  ]);
  const seeds = new Map([
    ['A', ['v0', 'v1']],
    ['B', ['v2', 'v3']],
  ]);
  expectClose(mutualInformation(casesOf(matrix, seeds)), [1, 0, 0], 1e-12, 1);
  expect(selectFeatures(matrix, 'mutual-information', { k: 2, seeds, threshold: 0.5 })).toEqual([0]);
  expect(() => selectFeatures(matrix, 'mutual-information', { k: 2, seeds, threshold: 2 })).toThrow(
    'the most is 1.000',
  );
});

test("Dash's ranking is that of its definition, worked out afresh at each step", () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 25 }, () => Array.from({ length: 8 }, (_, f) => (f + 1) * random() ** (f + 1)));
  const ranges = rows[0].map((_, f) => Math.max(...rows.map((row) => row[f])) - Math.min(...rows.map((row) => row[f])));
  const entropy = (kept) => {
    const apart = rows.flatMap((a, i) =>
      rows.slice(0, i).map((b) => Math.hypot(...kept.map((f) => (a[f] - b[f]) / ranges[f]))),
    );
    const mean = apart.reduce((sum, distance) => sum + distance) / apart.length;
    return apart.map((d) => 2 ** (-d / mean)).reduce((sum, s) => sum - s * Math.log(s) - (1 - s) * Math.log(1 - s), 0);
  };
  const rank = (kept) => {
    if (kept.length === 1) return kept;
    const [best] = kept.map((f) => kept.filter((g) => g !== f)).sort((a, b) => entropy(a) - entropy(b));
    return [...rank(best), kept.find((f) => !best.includes(f))];
  };
  expect(dashRanking(matrixOf(rows.map((row) => [...row, 3])))).toEqual([...rank([...ranges.keys()]), 8]);
});

test('greedy selection stops where no single step helps, and leaves out an idle feature', () => {
  const quality = (chosen) => chosen.reduce((sum, feature) => sum + [2, -1, 0, 3][feature], 0);
  expect(greedySelection(4, 'bottom-up', quality)).toEqual([0, 3]);
  expect(greedySelection(4, 'top-down', quality)).toEqual([0, 3]);
});

test('the command cross-validates a tree, and says that it had the answers', () => {
  const oracle = ['--oracle', packageFile('gold/levin-13.tsv')];
  const { stdout } = verbarium([
    'cluster',
    FEATURES_FILE,
    '--algorithm',
    'tree',
    ...oracle,
    '--repeats',
    '1',
    '--trials',
    '1',
  ]);
  expect(stdout).toMatch(/Cross-validated accuracy: 0\.[23].*learned from the right answers/s);
});
