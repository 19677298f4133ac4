import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clusterFile } from '../../src/api/cluster.ts';
import { linkages } from '../../src/cluster/linkages.ts';
import { measures } from '../../src/cluster/measures.ts';
import { readMatrix } from '../../src/io/tables/read.ts';
import { scratchFolder, verbarium } from '../helpers.ts';

const TABLE = 'verb,n,na,nd\nrun,9,1,0\nwalk,8,2,0\nhit,1,9,0\ncut,2,7,1\nhelp,1,0,9\nserve,1,2,7\n';
const GOLD = 'verb,class\nrun,A\nwalk,A\nhit,B\ncut,B\nhelp,C\nserve,C\n';
const RIGHT = [
  ['run', 'walk'],
  ['hit', 'cut'],
  ['help', 'serve'],
];

function file(content: string, name = 'table.csv') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

const groups = ({ classes }) => classes.map(({ verbs }) => verbs);

test('it writes classes that evaluate reads, and a verb that the table lacks keeps its row', () => {
  const [gold, out] = [file(`${GOLD}fly,A\n`), join(scratchFolder(), 'classes.csv')];
  const run = verbarium(['cluster', file(TABLE), '-k', '3', '--gold', gold, '--out', out]);
  expect(run.stderr).toContain('lacks 1 listed verb: fly');
  expect(run.stdout).toMatch(/Class 1 \(2 verbs\)\n {2}run, walk\n {2}n 8.5, na 1.5/);
  expect(readFileSync(out, 'utf8')).toBe('verb,class\nrun,1\nwalk,1\nhit,2\ncut,2\nhelp,3\nserve,3\nfly,\n');
  const { stdout } = verbarium(['evaluate', out, '--gold', gold]);
  for (const text of [run.stdout, stdout]) expect(text).toMatch(/PairF +75\.00 .*class of its own: fly/s);
});

test('its help lists every measure and linkage', () => {
  const { stdout } = verbarium(['cluster', '--help']);
  for (const name of Object.keys({ ...measures, ...linkages })) expect(stdout).toContain(`\n  ${name} `);
});

test.each([
  { algorithm: 'random', measure: 'irad' },
  { algorithm: 'kmeans' },
  { algorithm: 'spectral' },
  { measure: 'skew', refine: 'kmeans', variant: 'smoothed', pad: 5 },
  { select: 'dash', features: 3 },
])('%o finds three plain classes', async (options) => {
  expect(groups(await clusterFile(file(TABLE), { k: 3, ...options }))).toEqual(RIGHT);
});

test('k-means starts from classes that leave verbs out', async () => {
  const report = await clusterFile(file(TABLE), { from: file('verb,class\nRun,A\nhit,B\nhelp,C\n'), measure: 'skew' });
  expect(groups(report)).toEqual(RIGHT);
  expect(report.usedOracle).toBe(false);
  await expect(clusterFile(file(TABLE), { from: file(GOLD), k: 2 })).rejects.toThrow('keeps the 3 given classes');
});

test('random starts give their best, mean and worst scores, and the gold standard does not choose among them', async () => {
  const options = { k: 3, algorithm: 'random', starts: 20 } as const;
  const { runScores, classes } = await clusterFile(file(TABLE), {
    ...options,
    gold: file(GOLD.replace('run,A', 'run,B')),
  });
  expect(runScores.pairF.best).toBeGreaterThan(runScores.pairF.mean);
  expect(runScores.pairF.mean).toBeGreaterThan(runScores.pairF.worst);
  expect(classes).toEqual((await clusterFile(file(TABLE), options)).classes);
});

test.each([{ refine: 'kmeans' }, { select: 'bottom-up' }, { select: 'top-down', objective: 'app' }])(
  '%o learns from the oracle, and says so',
  async (options) => {
    const report = await clusterFile(file(TABLE), { ...options, oracle: file(GOLD) });
    expect(groups(report)).toEqual(RIGHT);
    expect(report.usedOracle).toBe(true);
  },
);

test('it gives neighbours, mutual neighbours and distances', async () => {
  const distances = join(scratchFolder(), 'distances.csv');
  const report = await clusterFile(file(TABLE), { k: 1, measure: 'l1', neighbours: 1, distances });
  expect(report.neighbours[0]).toEqual({ verb: 'run', nearest: [{ verb: 'walk', distance: 2 }] });
  expect(report.mutualNeighbours).toEqual(RIGHT);
  expect([...(await readMatrix(distances)).values.slice(0, 6)]).toEqual([0, 2, 16, 14, 18, 16]);
});

test('one verb makes one class', async () => {
  const report = await clusterFile(file('verb,a,b\nrun,1,2\n'), { k: 1, silhouette: 'usual', neighbours: 3 });
  expect(report).toMatchObject({ classes: [{ verbs: ['run'] }], sumOfSquaredErrors: 0, silhouette: 0 });
});

test.each([
  [{ k: 0 }, TABLE, 'from 1 to 6'],
  [{ k: 7 }, TABLE, 'from 1 to 6'],
  [{ k: undefined }, TABLE, 'with `k`'],
  [{ measure: 'cosin' }, TABLE, 'Did you mean "cosine"'],
  [{ measure: 'cosine' }, `${TABLE}idle,0,0,0\n`, '"idle" has 0 in every column'],
  [{ measure: 'skew' }, `${TABLE}idle,0,0,0\n`, '"idle" has 0 in every column'],
  [{ measure: 'irad', values: 'freq' }, `${TABLE}owe,1,-2,0\n`, '"owe" has -2 in the column "na"'],
  [{}, `${TABLE}grow,1,1e200,0\n`, '"grow" has 1e+200 in the column "na"'],
  [{}, `${TABLE}skip,1,,0\n`, /skip.*na|na.*skip/],
  [{}, `${TABLE}talk,1,many,0\n`, /talk.*na|na.*talk/],
  [{}, `${TABLE}run,1,1,1\n`, /run/],
  [{ withoutFrames: ['nx'] }, TABLE, 'No feature is called "nx"'],
  [{ select: 'top-down' }, TABLE, '`oracle`'],
  [{ algorithm: 'tree' }, TABLE, '`oracle`'],
  [{ select: 'seed' }, TABLE, '`seeds`'],
  [{ algorithm: 'spectral', measure: 'skew' }, TABLE, 'Euclidean'],
  [{ algorithm: 'kmeans', linkage: 'single' }, TABLE, '`linkage` has no effect'],
])('%o on a bad table or with a bad option names the cause (%#)', async (options, table, message) => {
  await expect(clusterFile(file(table), { k: 2, ...options })).rejects.toThrow(message);
});
