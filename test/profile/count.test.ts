import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { merge } from '../../src/api/merge.ts';
import { forEachTree } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { createGrammar } from '../../src/grammar/grammar.ts';
import { count } from '../../src/profile/count.ts';
import { pickVerbs } from '../../src/profile/pick.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder } from '../helpers.ts';
import { madeUpSentences, parquetRows, sameBytes, saveCorpus, saveEmptyProfile } from './corpus.ts';

const folder = mkdtempSync(join(tmpdir(), 'verbarium '));
const sentences = madeUpSentences(9000);
const parts = [sentences.slice(0, 100), sentences.slice(100, 6000), sentences.slice(6000)].map((part, i) =>
  saveCorpus(folder, `${i}.conllu`, part),
);
const whole = join(folder, 'whole.parquet');
beforeAll(() => count(parts, { out: whole, workers: 1 }));
afterAll(() => rmSync(folder, { recursive: true }));

const keyOf = (verb, { kind, frame, slot, tag }, word) => [verb, kind, frame, slot, tag, word].join('\t');

function rowsOf({ verbs, offsets, roles, words, role, word, count }) {
  return verbs.flatMap((verb, v) =>
    Array.from({ length: offsets[v + 1] - offsets[v] }, (_, i) => offsets[v] + i).map(
      (row) => `${keyOf(verb, roles[role[row]], words[word[row]])}\t${count[row]}`,
    ),
  );
}

test('a profile holds just what the grammar reported, sorted, for us and for a general Parquet reader', async () => {
  const vocabulary = new Vocabulary();
  const grammar = createGrammar('en', vocabulary);
  const counts = new Map();
  let verb = '';
  await forEachTree(parts, vocabulary, (sentence) =>
    grammar.read(sentence, {
      verb: (lemma) => {
        verb = vocabulary.text(lemma);
      },
      fact(role, word) {
        const key = keyOf(verb, grammar.roles[role], vocabulary.text(word));
        counts.set(key, (counts.get(key) ?? 0) + 1);
      },
    }),
  );
  const expected = [...counts].map((row) => row.join('\t')).sort();
  const reader = await openSource([whole]);
  expect(expected.length).toBeGreaterThan(10_000);
  expect(rowsOf(await reader.counts())).toEqual(expected);
  expect((await parquetRows(whole)).map((row) => `${keyOf(row.verb, row, row.word)}\t${row.count}`)).toEqual(expected);
  expect(reader.info).toMatchObject({ language: 'en', parser: 'treebank', sentences: 9000, minCount: 1 });
  expect(reader.lexicon.reduce((sum, { uses }) => sum + uses, 0)).toBe(9000);
});

test('more workers and a spill after every block give the same file, and leave nothing else behind', async () => {
  const scratch = scratchFolder();
  await count(parts, { out: join(scratch, 'p'), workers: 3, spillRows: 1 });
  expect(sameBytes(join(scratch, 'p'), whole)).toBe(true);
  expect(readdirSync(scratch)).toEqual(['p']);
});

test('counting in parts and merging in a tree gives the same file, examples included', async () => {
  const scratch = scratchFolder();
  const [a, b, ab, all] = ['a', 'b', 'ab', 'all'].map((name) => join(scratch, name));
  await count([parts[0]], { out: a });
  await count([parts[1]], { out: b });
  await merge([b, a], { out: ab });
  await count([parts[2], ab], { out: all });
  expect(await parquetRows(all)).toEqual(await parquetRows(whole));
  expect((await openSource([all])).info.words).toBe((await openSource([whole])).info.words);
});

test('hundreds of profiles are merged', async () => {
  const scratch = scratchFolder();
  const [many, expected] = ['many', 'expected'].map((name) => join(scratch, name));
  await count([parts[0]], { out: expected });
  const profiles = scratchFolder();
  const reader = await openSource([expected]);
  const empty = { ...reader.info, words: 0, sentences: 0, identities: [] };
  await saveEmptyProfile(join(profiles, '0'), empty);
  for (let i = 1; i < 300; i++) copyFileSync(join(profiles, '0'), join(profiles, `${i}`));
  await merge([expected, profiles], { out: many, workers: 1 });
  expect(await parquetRows(many)).toEqual(await parquetRows(expected));
  expect(readdirSync(scratch)).toEqual(['expected', 'many']);
});

test('verbs are read in the order asked, in any spelling, less those that are missing', async () => {
  const reader = await openSource([whole]);
  const wanted = ['VAC', 'frobnicate', 'vab', 'vac'];
  const some = await reader.counts(wanted);
  expect(some.verbs).toEqual(['vac', 'vab']);
  expect(rowsOf(some)).toEqual(rowsOf(pickVerbs(await reader.counts(), wanted)));
});

test('an example marks its verb and heads, and names its file', async () => {
  const examples = await (await openSource([whole])).examples(['vab']);
  expect(new Set(examples.map(({ frame }) => frame))).toEqual(
    new Set(['n', 'na', 'np:with', 'np:onto', 'nap:with', 'nap:onto']),
  );
  for (const { text, marks, file } of examples) {
    expect(file).toMatch(/^\d\.conllu$/);
    expect(marks.slice(0, 2).map(({ slot }) => slot)).toEqual(['verb', 'subject']);
    for (const { word, start, end } of marks) expect(text.slice(start, end)).toBe(word || 'vab');
  }
});

test('a corpus opens with the counts of its profile', async () => {
  expect(rowsOf(await (await openSource(parts)).counts())).toEqual(rowsOf(await (await openSource([whole])).counts()));
});

test('pruning keeps every total and all frames, says so, and can drop the sentences', async () => {
  const out = join(scratchFolder(), 'small');
  await merge([whole], { out, minCount: 2, maxWords: 50, minUses: 100, keep: ['vacg'], sentences: false });
  const [before, after] = [await parquetRows(whole), await parquetRows(out)];
  const reader = await openSource([out]);
  const verbs = (await openSource([whole])).lexicon.filter(({ verb, uses }) => uses >= 100 || verb === 'vacg');
  const totals = (rows) => {
    const sums = {};
    for (const row of rows) sums[keyOf(row.verb, row, '')] = (sums[keyOf(row.verb, row, '')] ?? 0) + row.count;
    return sums;
  };
  expect(reader.lexicon).toEqual(verbs);
  expect(verbs.find(({ verb }) => verb === 'vacg').uses).toBeLessThan(100);
  expect(totals(after)).toEqual(totals(before.filter((row) => verbs.some(({ verb }) => verb === row.verb))));
  const words = after.filter(({ word, kind }) => word !== '' && kind !== 'spelling' && kind !== 'form');
  expect(words.filter(({ count }) => count < 2)).toEqual([]);
  expect(words.filter(({ verb }) => verb === 'vab')).toHaveLength(50);
  expect(after.filter(({ examples }) => examples !== '')).toEqual([]);
  expect(reader.info).toMatchObject({ minCount: 2, maxWords: 50, minUses: 100, hasExamples: false });
});

test('languages are never mixed', async () => {
  const scratch = scratchFolder();
  const [french, out] = [join(scratch, 'fr'), join(scratch, 'out')];
  await count([parts[0]], { out: french, language: 'fr' });
  await expect(merge([whole, french], { out })).rejects.toThrow(/one language.*"en".*"fr".*`language`/);
  await expect(openSource([whole], { language: 'de' })).rejects.toThrow(/`language` is "de"/);
  await expect(count([parts[1]], { out, language: 'de' })).rejects.toThrow(/does not look like German/);
  expect(readdirSync(scratch)).toEqual(['fr']);
});

test('a language is known by any of its codes, and a name is refused', async () => {
  for (const language of ['EN', 'en-GB', 'en_US', 'eng']) {
    expect((await openSource([whole], { language })).info.language).toBe('en');
  }
  await expect(openSource([parts[0]], { language: 'English' })).rejects.toThrow(/not a language code/);
});

test('a corpus with no verbs is refused, and nothing is written', async () => {
  const scratch = scratchFolder();
  writeFileSync(join(scratch, 'nouns'), '1\thay\thay\tNOUN\t_\t_\t0\troot\t_\t_\n\n');
  await expect(count([join(scratch, 'nouns')], { out: join(scratch, 'p') })).rejects.toThrow(
    /nouns: There are no verbs/,
  );
  expect(readdirSync(scratch)).toEqual(['nouns']);
});
