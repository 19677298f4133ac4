import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import * as classing from '../../src/api/schemas/classes.ts';
import * as corpus from '../../src/api/schemas/corpus.ts';
import * as tables from '../../src/api/schemas/tables.ts';
import * as verbs from '../../src/api/schemas/verbs.ts';
import { InputError } from '../../src/core/errors.ts';
import { flagOf } from '../../src/core/options.ts';
import { checkOptions } from '../../src/core/schema/check.ts';
import * as library from '../../src/index.ts';
import { openProfile } from '../../src/profile/reader.ts';
import { scratchFolder, verbarium } from '../helpers.ts';

const { classesOf, cluster, clusterFile, count, discover, evaluate, evaluateFile, experiment } = library;
const { explore, features, merge, parse, readClassification, readMatrix, show, similar, train } = library;

const SCHEMAS = Object.entries({ ...classing, ...corpus, ...tables, ...verbs });
const TINY = ['examples/tiny.conllu'];
const out = join(tmpdir(), `verbarium-never-written-${process.pid}`);
const GOLD = { Motion: ['walk', 'stroll', 'march'], Speech: ['whisper', 'shout', 'mutter'] };
const VERBS = Object.values(GOLD).flat();
const MATRIX = { verbs: VERBS, features: ['a'], values: Float64Array.of(1, 2, 3, 11, 12, 13) };
const FORMS = {
  record: GOLD,
  Map: new Map(Object.entries(GOLD)),
  list: Object.entries(GOLD).map(([name, verbs]) => ({ name, verbs })),
};

afterEach(() => rmSync(out, { recursive: true, force: true }));

const refusalOf = async (call) => {
  const error = await (async () => call())().then(
    () => 'no refusal',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(existsSync(out)).toBe(false);
  return error.message;
};

/** Each function with a right first argument and the options that it needs. */
const CALLS = {
  count: [TINY, (first, options) => count(first, { out, ...options })],
  merge: [['models/de.parquet'], (first, options) => merge(first, { out, ...options })],
  parse: [TINY, (first, options) => parse(first, options).next()],
  train: [TINY, (first, options) => train(first, { out, ...options })],
  discover: [[], discover],
  features: [[], features],
  explore: [[], (first, options) => explore(first, { work: out, ...options })],
  show: [['load'], show],
  similar: [['load'], similar],
  experiment: ['stevenson-joanis', (first, options) => experiment(first, { out, ...options })],
  cluster: [MATRIX, (first, options) => cluster(first, { k: 2, ...options })],
  clusterFile: [MATRIX, (first, options) => clusterFile(first, { k: 2, ...options })],
  evaluate: [GOLD, (first, options) => evaluate(first, GOLD, options)],
  evaluateFile: [GOLD, (first, options) => evaluateFile(first, { gold: GOLD, ...options })],
  readMatrix: ['examples/seeds.csv', readMatrix],
  readClassification: ['examples/seeds.csv', readClassification],
};

describe.each(Object.entries(CALLS))('%s', (_, [first, call]) => {
  test('refuses an unknown option, and names the nearest', async () => {
    expect(await refusalOf(() => call(first, { wran() {} }))).toContain('no option "wran". Did you mean `warn`?');
  });

  test('refuses an option of the wrong kind', async () => {
    expect(await refusalOf(() => call(first, { warn: true }))).toBe('`warn` cannot be true. It must be a function.');
  });

  test('refuses an argument of the wrong kind', async () => {
    for (const wrong of [7, [7], Promise.resolve(first), ...(Array.isArray(first) ? ['text.txt'] : [])])
      expect(await refusalOf(() => call(wrong, {}))).toMatch(/^The first argument of `\w+\(\)` cannot be/);
  });
});

test.each([
  [() => count(TINY, { out, workers: 0 }), '`workers` cannot be 0. It must be a whole number, 1 or more.'],
  [() => count(TINY, { out, sentences: 'no' }), 'It must be true or false.'],
  [() => count(TINY, { out, sentences: true, noSentences: true }), 'disagree'],
  [() => count(TINY, { out, 'no-sentences': true }), 'Did you mean `noSentences`?'],
  [() => count(TINY, { output: out }), 'Did you mean `out`?'],
  [() => count(TINY, { out, part: '9/8' }), 'such as 1/8 to 8/8'],
  [() => count(TINY), '`out` is missing.'],
  [() => count(TINY, 'x.parquet'), 'The options cannot be "x.parquet".'],
  [() => count([], { out }), 'is an empty list'],
  [() => count('corpus', { out }), 'a list of paths, such as ["corpus"]'],
  [() => discover({ verbs: VERBS }), 'It must be a list of paths.'],
  [() => discover([], { k: '2' }), '`k` cannot be "2".'],
  [() => discover([], { random_seed: 2 }), 'Did you mean `randomSeed`?'],
  [() => discover([], { seeds: { Motion: 'walk' } }), '`seeds` cannot be'],
  [() => discover([], { seeds: readClassification('examples/seeds.csv') }), 'is an "await" missing?'],
  [() => discover([], { measure: 'skew' }), "`measure` belongs to the papers' methods."],
  [() => discover(['absent'], { method: 'schulte-im-walde', linkage: 'wart' }), 'Did you mean "ward"?'],
  [() => similar(['walk'], { top: Number.NaN }), '`top` cannot be NaN.'],
  [() => cluster(MATRIX, { k: 2, refine: 'kmean' }), 'Did you mean "kmeans"?'],
  [() => cluster(MATRIX, { k: 2, starts: 3 }), '`starts` has no effect'],
  [() => cluster(MATRIX, { k: 2, out }), '`clusterFile()` has it'],
  [() => evaluate(GOLD, 'gold.csv'), 'The second argument of `evaluate()` cannot be "gold.csv".'],
  [() => evaluate([...FORMS.list, ...FORMS.list], GOLD), 'distinct names'],
  [() => classesOf(VERBS, [0, 1]), 'for each of the 6 verbs'],
  [() => experiment('stevenson-joanis', {}), '`out` is missing.'],
])('a wrong call is refused (%#)', async (call, message) => {
  expect(await refusalOf(call)).toContain(message);
});

test('whatever an option is given, it is taken or refused as bad input', () => {
  const options = SCHEMAS.flatMap(([, schema]) => [schema.argument, ...Object.values(schema.options)]);
  const anything = fc.anything({ withMap: true, withSet: true, withBigInt: true, withNullPrototype: true });
  fc.assert(
    fc.property(fc.constantFrom(...options), anything, (option, value) => {
      try {
        expect('given' in checkOptions({ given: option }, { given: value })).toBe(value !== undefined);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each(SCHEMAS.filter(([name]) => !name.includes('Values')))('every flag of %s is an option', (_, schema) => {
  const flags = verbarium([schema.name, '--help']).stdout.match(/(?<=^ {2})(--[\w-]+|-k)/gm);
  const properties = Object.entries(schema.options).flatMap(([name, { alias = name }]) => [name, alias]);
  expect(flags).toContain('--json');
  expect(properties.map(flagOf)).toEqual(expect.arrayContaining(flags));
});

test('noSentences stores none', async () => {
  const folder = scratchFolder();
  const examplesWith = async (name, options) => {
    await count(TINY, { out: join(folder, name), workers: 1, ...options });
    const reader = await openProfile(join(folder, name));
    return (await reader.examples(reader.lexicon.map(({ verb }) => verb))).length;
  };
  expect(await examplesWith('with.parquet', { noSentences: false })).toBeGreaterThan(0);
  expect(await examplesWith('without.parquet', { noSentences: true })).toBe(0);
});

test('lang is language, and sources is source', async () => {
  const german = await similar(['reden'], { language: 'de', top: 3 });
  expect(await similar(['reden'], { lang: 'de', top: 3 })).toEqual(german);
  expect(await similar(['reden'], { sources: ['models/de.parquet'], top: 3 })).toEqual(german);
  expect((await show(['reden'], { lang: 'de' })).language).toBe('de');
  expect((await show(['reden'], { sources: ['models/de.parquet'] })).language).toBe('de');
});

test('show takes frame and top', async () => {
  const [{ tables }] = (await show(['load'], { frame: 'nap', top: 2 })).verbs;
  expect(tables.frames.map(({ name }) => name)).toEqual(['nap']);
  expect(tables.frames[0].pps).toHaveLength(2);
  expect(await refusalOf(() => show(['load'], { frame: 'nonsense' }))).toContain('"nonsense"');
});

test('experiment with print gives the spec', async () => {
  const { text } = await experiment('stevenson-joanis', { print: true });
  expect(text).toBe(readFileSync('experiments/stevenson-joanis.yaml', 'utf8'));
});

describe.each(Object.entries(FORMS))('classes as a %s', (_, classes) => {
  test('are seeds and gold', async () => {
    const seeded = await discover([], { verbs: ['hike', 'yell'], seeds: classes, assignAll: true });
    expect(Object.fromEntries(seeded.verbs.map((each) => [each.verb, each.class]))).toMatchObject({
      hike: 'Motion',
      yell: 'Speech',
    });
    expect((await discover([], { gold: classes, k: 2 })).evaluation.verbs).toBe(6);
  });

  test('are scored, and steer a clustering', async () => {
    expect(evaluate(classes, classes).scores.adjustedRand.value).toBe(1);
    expect((await evaluateFile(classes, { gold: classes })).scores.adjustedRand.value).toBe(1);
    expect([...classesOf(VERBS, cluster(MATRIX, { from: classes }).labels).values()]).toEqual(Object.values(GOLD));
  });

  test('seed the explorer', async () => {
    const work = join(scratchFolder(), 'work');
    const explorer = await explore([], { work, port: 0, verbs: ['hike', 'yell'], seeds: classes, assignAll: true });
    await explorer.ready.finally(explorer.close);
    expect(readFileSync(join(work, 'work.json'), 'utf8')).toContain('"Motion"');
  });
});

test('what one function returns, the next takes', async () => {
  const file = join(scratchFolder(), 'gold.csv');
  writeFileSync(
    file,
    `verb,class\n${FORMS.list.flatMap(({ name, verbs }) => verbs.map((verb) => `${verb},${name}\n`)).join('')}`,
  );
  const gold = await readClassification(file);
  const result = await discover([], { gold, k: 2 });
  expect(evaluate(result.classes, gold, { unclassed: result.missing })).toEqual(result.evaluation);

  const { ranked } = await similar(result.classes[0].verbs, { top: 4 });
  const { matrix } = await features([], { verbs: ranked });
  expect(matrix.verbs).toEqual(ranked.map(({ verb }) => verb));
  const { classes } = await clusterFile(matrix, { k: 2 });
  expect(evaluate(classes, classes, { matrix }).sumOfSquaredErrors).toBeGreaterThan(0);
});

test("the explorer stops at its caller's signal", async () => {
  const stop = new AbortController();
  const { address } = await explore([], { work: join(scratchFolder(), 'work'), port: 0, signal: stop.signal });
  expect((await fetch(address)).status).toBe(200);
  stop.abort();
  await expect(fetch(address)).rejects.toThrow();
});

test.each([
  [['count', 'x', '--out', out, '--workers', '0'], 'Error: --workers cannot be 0.'],
  [['cluster', 'x', '-k', '2.5'], 'Error: -k cannot be "2.5".'],
  [['discover'], 'Error: --out is missing.'],
  [['explore', '--port', '70000'], 'from 0 to 65535'],
  [['cluster', 'x', '-k', '2', '-k', '3'], 'Warning: -k is given twice. Only the last counts: 3.'],
])('the command line checks %j by the same schema', (args, message) => {
  expect(verbarium(args, { cwd: scratchFolder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
