import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clusterFile } from '../../src/api/cluster.ts';
import { evaluateFile } from '../../src/api/evaluate.ts';
import { distanceAt, distances } from '../../src/cluster/distances.ts';
import { classesOf } from '../../src/cluster/labels.ts';
import { linkages } from '../../src/cluster/linkages.ts';
import { mutualNeighbours, nearestNeighbours } from '../../src/cluster/neighbours.ts';
import { verbsOf } from '../../src/core/shapes.ts';
import { score } from '../../src/evaluate/evaluate.ts';
import { rowsOfVerbs } from '../../src/features/columns.ts';
import { readClassification, readMatrix } from '../../src/io/tables/read.ts';
import { schulteImWalde } from '../../src/papers/schulte-im-walde/set-up.ts';
import { cluster, prepare } from '../../src/papers/set-up.ts';
import { scratchFolder, shared, verbarium } from '../helpers.ts';

const goldFile = (name: string) => shared(`data/de/gold/${name}.tsv`);
const tableFile = (name: string) => shared(`data/de/thesis/${name}.tsv`);
const sorted = (classes) => [...classes.values()].map((verbs) => verbs.toSorted().join(' ')).sort();
const cells = (text: string) => text.trim().split(/\s+/);

async function task(table: string, verbs: number) {
  const gold = await readClassification(goldFile(`verbs-${verbs}`));
  return { gold, counts: rowsOfVerbs(await readMatrix(tableFile(table)), verbsOf(gold)).matrix };
}

// PairF as printed. `values` and `measures` have a row for complete linkage and one for Ward's; `starts` has a row for
// information radius and one for skew divergence, with each linkage before and after k-means.
// biome-ignore format: tables
const PRINTED = [
  {
    tables: '5.17, 5.21 and 5.25', table: 'frames', verbs: 57, k: 14, pad: 38,
    values: `22.78 21.08 22.78  21.23 20.62 21.86
             29.17 21.97 27.10  29.73 20.80 30.24`,
    measures: `22.78 27.08 30.23 23.50 22.89 27.07
               29.17 27.65 31.82 27.30 27.65 23.63`,
    starts: `20.08 20.08  21.61 23.50  21.46 21.46  21.49 21.49  27.30 27.30
             20.08 20.08  22.89 22.89  21.30 21.30  21.61 21.61  27.65 27.65`,
  },
  {
    tables: '5.18, 5.22 and 5.26', table: 'frames-pp', verbs: 57, k: 14, pad: 178,
    values: `23.28 22.31 23.61  23.28 22.31 23.13
             29.93 21.98 30.77  28.94 22.22 30.93`,
    measures: `23.28 24.02 28.37 30.62 33.78 28.24
               29.93 29.90 27.31 34.81 40.75 44.67`,
    starts: `19.06 25.23  30.62 30.62  26.34 26.34  23.73 23.73  34.81 34.81
             19.06 25.23  33.78 33.78  25.85 25.85  23.73 23.73  40.75 40.75`,
  },
  {
    tables: '5.19, 5.23 and 5.27', table: 'frames', verbs: 168, k: 43, pad: 38,
    values: `11.31  9.91 11.27  12.59 10.21 11.27
             11.40 11.21 11.70  11.56 11.25 11.37`,
    // τ is printed as 14.41 and 10.34, and is not reproduced. The first turns on ties.
    measures: `11.31 10.01 11.39 10.16 11.00 12.44
               11.40 13.65 12.88 13.07 12.64 10.54`,
    starts: `4.80 12.73   9.43 10.16  10.83 11.33  8.77 11.88  12.76 13.07
             4.81 13.04  11.50 11.00  11.68 11.41  8.83 11.45  12.44 12.64`,
  },
  {
    tables: '5.20, 5.24 and 5.28', table: 'frames-pp', verbs: 168, k: 43, pad: 178,
    values: `10.67  9.27 10.77  10.61  9.10 10.41
             10.57  9.84 13.71  11.65  9.24  9.98`,
    measures: `10.67 12.73 12.27 14.44 13.81 16.62
               10.57 15.51 13.11 17.49 19.30 22.44`,
    // The last two are printed as 15.86 and 15.23, which contradicts Tables 5.24 and 5.30.
    starts: `5.06 11.12  15.37 14.44  10.50 10.64  9.16 12.90  17.86 17.49
             5.20 10.64  15.21 13.81  10.02 10.02  9.04 10.91  19.30 19.30`,
  },
];

describe.each(PRINTED)('Tables $tables', async ({ table, verbs, k, pad, ...printed }) => {
  const { gold, counts } = await task(table, verbs);
  const run = (setUp) => {
    const { start, labels } = cluster(counts, { k, values: 'prob', refine: 'kmeans', ...setUp });
    return [start, labels].map((found) => score(classesOf(counts.verbs, found), gold).pairF.toFixed(2));
  };
  const byLinkage = (setUps) =>
    ['complete', 'ward'].flatMap((linkage) => setUps.map((setUp) => run({ ...setUp, linkage })[1]));

  test('probabilities and frequencies, original, strengthened and smoothed', () => {
    const setUps = ['prob', 'freq'].flatMap((values) =>
      ['original', 'strengthened', 'smoothed'].map((variant) => ({ values, variant, pad, measure: 'cosine' })),
    );
    expect(byLinkage(setUps)).toEqual(cells(printed.values));
  });

  test('the six measures on probabilities', () => {
    const measures = ['cosine', 'l1', 'euclidean-unsquared', 'irad', 'skew', 'tau'];
    expect(byLinkage(measures.map((measure) => ({ measure, pad })))).toEqual(cells(printed.measures));
  });

  test('the five linkages, before and after k-means', () => {
    const found = ['irad', 'skew'].flatMap((measure) =>
      Object.keys(linkages).flatMap((linkage) => run({ measure, linkage })),
    );
    expect(found).toEqual(cells(printed.starts));
  });

  test("Ward's method with skew divergence, through the commands", () => {
    const setUp = ['cluster', tableFile(table), '--verbs', goldFile(`verbs-${verbs}`), '-k', String(k)];
    const found = [[], ['--refine', 'kmeans']].map((refine) => {
      const out = join(scratchFolder(), 'classes.csv');
      verbarium([...setUp, '--values', 'prob', '--measure', 'skew', '--linkage', 'ward', ...refine, '--out', out]);
      return /PairF +(\S+)/.exec(verbarium(['evaluate', out, '--gold', goldFile(`verbs-${verbs}`)]).stdout)?.[1];
    });
    expect(found).toEqual(cells(printed.starts).slice(-2));
  });
});

test.each([
  ['frames', 'clustering-57-frame'],
  ['frames-pp', 'clustering-57-frame-pp'],
])('the method gives the clusters printed in 5.3.1 for %s', async (table, printed) => {
  const { counts } = await task(table, 57);
  const { labels } = cluster(counts, { ...schulteImWalde, k: 14 });
  expect(sorted(classesOf(counts.verbs, labels))).toEqual(sorted(await readClassification(goldFile(printed))));
});

test.each([
  [
    ['nd', 'ndp'],
    ['anfangen aufhören helfen', 'bestehen donnern fahren fliegen folgen', 'blitzen dienen'],
  ],
  [['x*'], ['anfangen aufhören nieseln', 'donnern fahren fliegen regnen', 'dämmern saufen schneien']],
])('deleting %s scatters a class as in 5.3.2', async (withoutFrames, printed) => {
  const { counts } = await task('frames-pp', 57);
  const { labels } = cluster(counts, { ...schulteImWalde, k: 14, withoutFrames });
  expect(sorted(classesOf(counts.verbs, labels))).toEqual(expect.arrayContaining(printed));
});

test('greedy selection top-down by APP keeps the frames of Table 5.35', async () => {
  const { counts, gold } = await task('frames', 57);
  const { matrix } = cluster(counts, { ...schulteImWalde, select: 'top-down', oracle: gold, objective: 'app' });
  const printed = 'n na nad ndp ni nai nir nr nar ndr npr ns-2 nas-2 nrs-2 ns-daß ns-w nas-w x xp';
  expect(matrix.features.toSorted()).toEqual(cells(printed).sort());
});

test('neighbours and distances are those of Tables 5.13 to 5.15', async () => {
  const matrix = prepare((await task('frames-pp', 168)).counts, { measure: 'skew' });
  const [neighbours, table] = [nearestNeighbours(matrix, 'skew', 5), distances(matrix, 'skew')];
  const from = matrix.verbs.indexOf('beginnen');
  const apart = (verb) => distanceAt(table, from, matrix.verbs.indexOf(verb)).toFixed(3);
  expect(neighbours[from].nearest.map(({ verb }) => verb)).toEqual(cells('enden anfangen leben rudern verhandeln'));
  expect(cells('anfangen aufhören beenden enden').map(apart)).toEqual(cells('0.525 0.703 1.349 0.421'));
  expect(mutualNeighbours(neighbours)).toHaveLength(32);
  expect(mutualNeighbours(neighbours)).toContainEqual(['darstellen', 'senken']);
});

const EXPECTED = readFileSync(goldFile('expected-scores'), 'utf8').trim().split('\n').slice(1).map(cells);
const TABLE_5_16 = cells('pairR pairP pairF classR classP classF app mi rand adjustedRand bk');

test.each(EXPECTED)('%s against %s has every expected score', async (clustering, gold, ...expected) => {
  const found = score(await readClassification(goldFile(clustering)), await readClassification(goldFile(gold)));
  expect(TABLE_5_16.map((name) => found[name].toFixed(6))).toEqual(expected);
});

test.each([
  [57, '6.96 5.89 6.37 14.42 14.31 14.36 0.017 0.234 0.877 -0.002 0.064', '100 100 100 100 100 100 0.291 0.493 1 1 1'],
  [
    168,
    '2.14 2.03 2.08 4.92 5.18 5.05 0.005 0.302 0.956 -0.004 0.020',
    '91.96 100 95.81 93.98 100 96.90 0.277 0.494 0.998 0.909 0.911',
  ],
])('for %i verbs, baselines and upper bounds are those of Table 5.16', async (verbs, chance, optimum) => {
  const gold = goldFile(`verbs-${verbs}`);
  const { scores } = await evaluateFile(gold, { gold });
  for (const [i, name] of TABLE_5_16.entries()) {
    // The thesis averages only 50 random clusterings, and keeps other senses of some ambiguous verbs.
    expect(Math.abs(scores[name].baseline - Number(cells(chance)[i])), name).toBeLessThan(i < 6 ? 0.7 : 0.006);
    expect(Math.abs(scores[name].upperBound - Number(cells(optimum)[i])), name).toBeLessThan(0.006);
  }
});

test.each(Object.keys(linkages))(
  'with ties, %s linkage gives three clusters and leaves "four" alone',
  async (linkage) => {
    const { classes } = await clusterFile(shared('inputs/ties.csv'), { k: 3, linkage });
    expect(classes).toHaveLength(3);
    expect(classes.map(({ verbs }) => verbs)).toContainEqual(['four']);
  },
);

test.each(['cosine', 'irad', 'skew'])('a row of zeros is named under %s', async (measure) => {
  await expect(clusterFile(shared('inputs/zero-row.csv'), { k: 2, measure })).rejects.toThrow('"two"');
});
