import { appendFileSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { classesOf } from '../../src/cluster/labels.ts';
import { score } from '../../src/evaluate/evaluate.ts';
import { readClassification, readMatrix } from '../../src/io/tables/read.ts';
import { cluster } from '../../src/papers/set-up.ts';
import { verbarium } from '../helpers.ts';
import { studyOf, tableOf, VERBS } from './study.ts';

const GRID = {
  rows: { measure: ['euclidean', 'cosine', 'skew'], linkage: ['complete', 'ward'] },
  columns: { k: [2, 3, '2C'] },
};
const RANDOM = { label: 'random', algorithm: 'random', starts: 1, repeats: 30 };
const valuesOf = ({ results }) => results.map(({ value }) => value);

test('each cell of a grid is the score of that set-up run alone', async () => {
  const study = studyOf(tableOf(GRID));
  const { results } = await study.run();
  const [table, gold] = [await readMatrix(study.path('table.csv')), await readClassification(study.path('gold.csv'))];
  expect(results).toHaveLength(18);
  for (const { settings, value, low, high } of results) {
    const { labels } = cluster(table, { ...settings, k: settings.k === '2C' ? 6 : settings.k });
    expect(value).toBeCloseTo(score(classesOf(table.verbs, labels), gold).adjustedRand, 10);
    expect(low).toBeLessThan(high);
  }
  expect(study.output('results.csv').trim().split('\n')).toHaveLength(19);
});

test('the output is the same whatever the number of workers', async () => {
  const study = studyOf(tableOf({ ...GRID, columns: { start: [{ label: 'hierarchy' }, RANDOM] } }));
  await study.run({ workers: 1 });
  const page = study.output('report.html');
  rmSync(study.path('out'), { recursive: true });
  expect(await study.run({ workers: 3 })).toMatchObject({ resumed: 0 });
  expect(study.output('report.html')).toBe(page);
});

test('a stopped study goes on from where it had come to, even if its last record was cut off', async () => {
  const study = studyOf(tableOf({ rows: { measure: ['l1', 'cosine'] }, columns: { start: [RANDOM] } }));
  const whole = await study.run({ out: study.path('whole') });
  const stop = new AbortController();
  await expect(study.run({ signal: stop.signal, onRuns: ({ done }) => done >= 30 && stop.abort() })).rejects.toThrow();
  const journal = study.path('out/.verbarium-runs');
  truncateSync(journal, readFileSync(journal).length - 5);
  const resumed = await study.run();
  expect(resumed).toMatchObject({ runs: 60, resumed: 20, results: whole.results });
});

test('no run is reused once its table or its random seed has changed', async () => {
  const study = studyOf(tableOf({ columns: { start: [RANDOM] } }));
  await study.run();
  expect(await study.run()).toMatchObject({ resumed: 30 });
  expect(await study.run({ randomSeed: 100 })).toMatchObject({ resumed: 0 });
  study.write('table.csv', readFileSync(study.path('table.csv'), 'utf8').replace(/,1\.0/, ',9.0'));
  expect(await study.run()).toMatchObject({ resumed: 0 });
});

test('the gold classes change no cluster', async () => {
  const clustersBy = async (gold) => {
    const study = studyOf({ sections: [{ kind: 'clustering', id: 'c', with: { gold, algorithm: 'random' } }] });
    await study.run();
    return study.output('tables/c.csv').replace(/\[.\]/g, '');
  };
  expect(await clustersBy('gold.csv')).toBe(await clustersBy('other-gold.csv'));
});

test('set-ups that learn from the gold classes, or are chosen by them, say so', async () => {
  const start = [
    { label: 'plain' },
    RANDOM,
    { ...RANDOM, take: 'best' },
    { label: 'size', best: { k: [2, 3] } },
    { label: 'tree', algorithm: 'tree', score: 'classified' },
    { label: 'greedy', select: 'bottom-up' },
  ];
  const { results } = await studyOf(tableOf({ rows: { start } })).run();
  expect(results.map(({ oracle }) => oracle)).toEqual([false, false, true, true, true, true]);
  expect(results[2].value).toBeGreaterThan(results[1].value);
  expect(results[5].value).toBe(1);
});

test('seeds are not scored unless that is asked for', async () => {
  const study = studyOf(
    tableOf({
      with: { seeds: 'seeds.csv', score: 'accuracy', k: 1, select: 'full' },
      rows: { scoreSeeds: [null, true] },
    }),
  );
  study.write('seeds.csv', `verb,class\n${[0, 3, 6, 1, 4, 7].map((i) => `${VERBS[i]},${'AB'[i % 3]}\n`).join('')}`);
  expect(valuesOf(await study.run())).toEqual([10 / 24, 10 / 30]);
});

test('a gold verb that the source lacks is reported, and scored as a class of its own', async () => {
  const study = studyOf(tableOf({ with: { score: 'pairR', k: 1 } }));
  appendFileSync(study.path('gold.csv'), 'frobnicate,A\n');
  const warnings = [];
  const [recall] = valuesOf(await study.run({ warn: (message) => warnings.push(message) }));
  expect(recall).toBeCloseTo((100 * 135) / 145);
  expect(warnings).toEqual([expect.stringContaining('frobnicate')]);
});

test('missing verbs raise the baseline of accuracy as much as the score', async () => {
  const study = studyOf(tableOf({ with: { score: 'accuracy', k: 1 }, rows: { show: ['result', 'baseline'] } }));
  appendFileSync(study.path('gold.csv'), [...'abcdefghij'].map((letter) => `missing${letter},A\n`).join(''));
  expect(valuesOf(await study.run())).toEqual([0.5, expect.closeTo(0.5)]);
});

test('a task of which the source has no verb does not stop the others', async () => {
  const study = studyOf(tableOf({ rows: { classes: [['A', 'B'], ['D']] } }));
  appendFileSync(study.path('gold.csv'), 'frobnicate,D\n');
  expect(valuesOf(await study.run())).toEqual([expect.any(Number), undefined]);
});

test('a sample of the verbs is clustered anew in each repeat', async () => {
  const columns = { take: ['mean', 'best'], score: ['accuracy'] };
  const [mean, best] = valuesOf(await studyOf(tableOf({ with: { sample: 0.7, repeats: 8 }, columns })).run());
  expect(best).toBeGreaterThan(mean);
  expect(best * 21).toBeCloseTo(Math.round(best * 21));
});

test('a set-up that cannot be run leaves its cell empty, with the reason', async () => {
  const study = studyOf(tableOf({ rows: { k: [3, 31] } }));
  const { results } = await study.run();
  expect(results[1]).toMatchObject({ problem: '30 verbs cannot make 31 classes.' });
  expect(study.output('report.html')).toContain('30 verbs cannot make 31 classes.');
  await expect(studyOf(tableOf({ rows: { k: [31] } })).run()).rejects.toThrow('Nothing could be scored');
});

test('a claim holds or fails by the interval of the paired difference', async () => {
  const [good, poor] = [{ select: 'bottom-up' }, { select: 'full' }];
  const { claims } = await studyOf({
    claims: [
      { claim: 'better', first: good, second: poor },
      { claim: 'worse', first: poor, second: good },
      { claim: 'alike', first: good, second: poor, expect: { above: -0.05, below: 0.05 } },
      { claim: 'perfect', first: good, expect: { above: 0.99 } },
    ],
  }).run();
  expect(claims.map(({ verdict }) => verdict)).toEqual(['held', 'failed', 'failed', 'held']);
  expect(claims[0].p).toBeLessThan(0.001);
  expect(claims[1].value).toBe(-claims[0].value);
});

test("a user's text stays text in the page, the tables and the plots", async () => {
  const label = '=<b>50% & \\more_{x}</b>';
  const study = studyOf({
    sections: [
      { kind: 'table', id: 't', title: label, rows: { row: [{ label }] } },
      { kind: 'plot', id: 'p', x: { k: { from: 2, to: 4 } }, lines: { line: [{ label }] } },
    ],
  });
  await study.run();
  expect(study.output('report.html') + study.output('figures/p.svg')).not.toContain('<b>');
  expect(study.output('tables/t.csv')).toContain(`'${label}`);
  expect(study.output('tables/t.tex')).toContain('50\\% \\& \\textbackslash{}more\\_\\{x\\}');
});

test('an edited table is not overwritten, but the copy of the spec may be edited and run', async () => {
  const study = studyOf({ ...tableOf({}), defaults: { table: '../table.csv', gold: '../gold.csv' } });
  const spec = readFileSync(study.path('spec.json'), 'utf8');
  study.write('spec.json', spec.replaceAll('../', './'));
  await study.run();
  study.write('out/spec.yaml', spec);
  await study.run({}, 'out/spec.yaml');
  appendFileSync(study.path('out/tables/grid.csv'), 'my note\n');
  await expect(study.run({}, 'out/spec.yaml')).rejects.toThrow('has been changed');
});

test("auto's space and its whole method both beat frames on the built-in profile", async () => {
  const against = (first) => ({ claim: 'better', first, second: { space: 'frames' } });
  const claims = [against({ space: 'auto' }), against({ method: 'auto' })];
  const study = await studyOf({ defaults: { gold: 'levin-tuning', reruns: 1 }, claims }).run();
  expect(study.claims.map(({ verdict }) => verdict)).toEqual(['held', 'held']);
});

test('a distribution may be that of a verb outside the gold standard', () => {
  const study = studyOf({});
  verbarium(['experiment', 'schulte-im-walde', '--only', 'table-5.9', '--out', study.path('out')]);
  expect(study.output('tables/table-5.9.csv')).toMatch(/na\.object\(Situation\),[1-9]/);
});

test("a paper's printed spec runs as a user's own", () => {
  const study = studyOf({});
  study.write('mine.yaml', verbarium(['experiment', 'stevenson-joanis', '--print']).stdout);
  const run = (name, out) =>
    JSON.parse(verbarium(['experiment', name, '--only', 'figure-1', '--out', study.path(out), '--json']).stdout);
  const mine = run(study.path('mine.yaml'), 'out');
  expect(mine.results).toEqual(run('stevenson-joanis', 'theirs').results);
  expect(mine.results.map(({ published }) => published)).toEqual([0.33, 0.89]);
  expect(study.output('figures/figure-1_2.svg')).toContain('confiscate');
});

test('no output holds an absolute path that the spec has, and two files of one name stay apart', async () => {
  const [study, other] = [studyOf({}), studyOf({})];
  const gold = [study.path('gold.csv'), other.path('gold.csv')];
  const defaults = { table: study.path('table.csv') };
  study.write(
    'spec.json',
    JSON.stringify({ title: 'A', defaults, ...tableOf({ rows: { gold }, columns: { k: [3] } }) }),
  );
  await study.run();
  for (const name of ['report.html', 'results.csv', 'spec.yaml', 'tables/grid.csv', 'tables/grid.tex']) {
    expect(study.output(name), name).not.toContain(dirname(study.path('')));
    expect(new Set(study.output(name).match(/\w+\/gold\.csv/g)).size, name).toBe(2);
  }
});
