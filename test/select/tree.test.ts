import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { meanOf } from '../../src/algebra/sums.ts';
import { casesOf } from '../../src/papers/cases.ts';
import { Grower } from '../../src/papers/stevenson-joanis/tree/grow.ts';
import { boost, learnTree } from '../../src/papers/stevenson-joanis/tree/learn.ts';
import { classifyHeldOut } from '../../src/papers/stevenson-joanis/tree/supervised.ts';
import { featuresOf } from '../../src/papers/stevenson-joanis/tree/tree.ts';
import { matrixOf } from '../cluster/tables.ts';
import { features, levin } from './levin.ts';

function foldsFrom(digits) {
  const rows = Array.from(digits, (_, row) => row);
  return [...'0123456789'].map((fold) => ({
    test: rows.filter((row) => digits[row] === fold),
    train: rows.filter((row) => digits[row] !== fold),
  }));
}

const C50 = readFileSync(resolve(import.meta.dirname, 'fixtures/c50.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => {
    const [classes, feature, ...rest] = line.split('\t');
    const [below, single, boosted] = rest.map(Number);
    const repeats = rest[3].split(' ').map(foldsFrom);
    return { classes, cases: casesOf(features, levin(classes)), feature, below, single, boosted, repeats };
  });

const treeOf = (cases) => learnTree(new Grower(cases), [...cases.labels.keys()]);
const casesFrom = (rows, labels) => ({ matrix: matrixOf(rows), labels: Int32Array.from(labels), classes: ['A', 'B'] });

describe.each(C50)('$classes', (task) => {
  const { cases } = task;

  test("the first split is C50's", () => {
    const { split } = treeOf(cases);
    const column = cases.matrix.values.filter((_, cell) => cell % features.features.length === split.feature);
    expect(features.features[split.feature]).toBe(task.feature);
    expect(column.filter((value) => value <= split.threshold).length).toBe(task.below);
  });

  test.each([
    ['single', 1],
    ['boosted', 10],
  ])("%s trees are within 3 points of C50's accuracy on the same folds", (column, trials) => {
    const grower = new Grower(cases);
    const right = task.repeats.flatMap((folds) =>
      Array.from(classifyHeldOut(grower, folds, trials), (label, row) => Number(label === cases.labels[row])),
    );
    expect(Math.abs(meanOf(right) - task[column])).toBeLessThan(0.03);
  });
});

test('a threshold is the greatest value below the cut, also among negative ones', () => {
  const rows = [
    [5, -9],
    [1, -7],
    [5, -6],
    [1, -2],
    [5, 0],
    [1, 3],
  ];
  expect(treeOf(casesFrom(rows, [0, 0, 0, 1, 1, 1])).split).toMatchObject({ feature: 1, threshold: -6 });
});

test('no branch has a single case', () => {
  expect(treeOf(casesFrom([[0], [1], [1], [1], [1]], [0, 1, 1, 1, 1])).split).toBeUndefined();
});

test('a split that saves no errors is pruned', () => {
  const rows = Array.from({ length: 20 }, (_, verb) => [Number(verb < 5)]);
  expect(
    featuresOf(
      treeOf(
        casesFrom(
          rows,
          rows.map((_, verb) => Number(verb < 2)),
        ),
      ),
    ),
  ).toEqual([]);
});

test('a cut between neighbouring numbers keeps them apart', () => {
  const [lower, upper] = [1 + Number.EPSILON, 1 + 2 * Number.EPSILON];
  expect(treeOf(casesFrom([[lower], [lower], [upper], [upper]], [0, 0, 1, 1])).split.threshold).toBe(lower);
});

test.each([
  ['makes no errors', [[0], [0], [0], [1], [1], [1]]],
  ['finds no split', [[0], [0], [0], [0], [0], [0]]],
])('boosting stops at a first tree that %s', (_, rows) => {
  expect(boost(new Grower(casesFrom(rows, [0, 0, 0, 1, 1, 1])), [...rows.keys()], 10)).toHaveLength(1);
});
