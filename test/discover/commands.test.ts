import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readClassification } from '../../src/io/tables/read.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { GOLD, writeCorpus } from '../server/corpus.ts';
import { asSets } from './planted.ts';

const json = (...args: string[]) => JSON.parse(verbarium([...args, '--json']).stdout);

test('discover goes from a corpus to its classes, keeps a row for a missing verb, and can be repeated from its record', async () => {
  const folder = scratchFolder();
  const { corpus, gold } = writeCorpus(folder);
  writeFileSync(gold, 'frobnicate,Motion\n', { flag: 'a' });
  const out = join(folder, 'out');
  const { status, stderr } = verbarium(['discover', corpus, '--gold', gold, '-k', '4', '--out', out]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('lacks 1 listed verb: frobnicate')]);
  expect(readFileSync(join(out, 'classes.csv'), 'utf8')).toMatch(/^\uFEFF?verb,class,.*\nfrobnicate,(,|\r?\n)/s);
  expect(asSets((await readClassification(join(out, 'classes.csv'))).values())).toEqual(
    asSets(GOLD.map(([, verbs]) => verbs)),
  );

  const result = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
  expect(result.evaluation.unclassed).toEqual(['frobnicate']);
  // The record keeps only the last name of an absolute path.
  expect(JSON.parse(verbarium([...result.run.command, '--json'], { cwd: folder }).stdout)).toEqual(result);
});

test('the gold standard only scores: with its classes shuffled, the same classes are found', () => {
  const folder = scratchFolder();
  const verbs = 'walk run stroll say tell whisper love hate admire break bend crack'.split(' ');
  const found = (classOf) => {
    writeFileSync(
      join(folder, 'gold.csv'),
      `verb,class\n${verbs.map((verb, i) => `${verb},class ${classOf(i)}\n`).join('')}`,
    );
    return json('discover', '--gold', join(folder, 'gold.csv'), '-k', '4', '--out', join(folder, 'out')).classes;
  };
  expect(found((i) => i % 4)).toEqual(found((i) => Math.floor(i / 3)));
});

test.each([
  [['--verbs', 'gold/levin-tuning.tsv', '-k', '500'], 'Choose a k from 1 to 192'],
  [['--verbs', 'gold/verbs-57.tsv'], '--lang'],
  [['--method', 'outo'], 'Did you mean "auto"?'],
  [['--measure', 'cosine'], "belongs to the papers' methods"],
])('discover %j is refused, and writes nothing', (args, message) => {
  const out = join(scratchFolder(), 'out');
  const { status, stderr } = verbarium(['discover', ...args, '--out', out]);
  expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(message), false]);
});

test('similar finds verbs of light from three of them', () => {
  const { ranked } = json('similar', 'gleam', 'glow', 'glitter');
  expect(ranked.filter(({ within }) => within).map(({ verb }) => verb)).toEqual(
    expect.arrayContaining(['glisten', 'sparkle']),
  );
});

test('show says that amuse has people as objects where admire has them as subjects', () => {
  const { comparison } = json('show', 'admire', 'amuse');
  expect(comparison.first.map(({ label }) => label)).toContain('subject: a person');
});

test("show prints a German verb's frames and PPs as the thesis does", () => {
  const { stdout } = verbarium(['show', 'reden', '--lang', 'de', '--frame', 'np']);
  expect(stdout).toMatch(/np:Akk\.über +[\d,.]+ +0\.\d{3} +1/);
  expect(stdout).toContain('Lebewesen');
});

test('a mistyped verb gets a suggestion', () => {
  expect(verbarium(['show', 'wisper'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "whisper"?'),
  });
});

test('an inflected form is led to its lemma, and not to a dialect spelling', () => {
  expect(verbarium(['show', 'running']).stderr).toContain('did you mean "run"?');
});

test('--compare says what a domain has more of than the built-in profile', () => {
  const { corpus } = writeCorpus(scratchFolder());
  const { corpora } = json('show', 'load', 'pack', '--source', corpus, '--compare', 'built-in');
  expect(corpora.first.map(({ label }) => label)).toContain('NP V NP onto-PP');
});

test('a particle verb is like those that mean the same, whatever their particles', () => {
  const { ranked } = json('similar', 'put off', '--top', '5');
  expect(ranked.map(({ verb }) => verb)).toContain('postpone');
});
