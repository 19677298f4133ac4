import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { count, find, index, open } from '../../src/index.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { DATIVES, saveTrees } from './corpus.ts';

const folder = mkdtempSync(join(tmpdir(), 'verbarium [a=b]* '));
const corpus = saveTrees(folder, 'datives.conllu', DATIVES);
const source = [join(folder, 'index')];
beforeAll(() => index([corpus], { out: source[0], language: 'en', workers: 1 }));
afterAll(() => rmSync(folder, { recursive: true }));

const found = (verbs, options = {}) => find(verbs, { source, workers: 1, ...options });

test('a use has what a study of the dative alternation needs', async () => {
  const [double, prepositional, passive] = (await found(['give'])).uses;
  expect(double).toMatchObject({
    document: 'd1',
    sentence: 'She gave him a book .',
    start: 4,
    end: 8,
    frame: 'nad',
    voice: 'active',
    tense: 'past',
    form: 'gave',
    verb_form: 'finite',
    genre: 'fiction',
    year: 1990,
    file: 'datives.conllu',
    ...{ indirect: 'he', indirect_length: 1, indirect_pronominal: true, indirect_definite: true },
    ...{ object: 'book', object_class: 'noun', object_start: 13, object_end: 19, object_length: 2 },
    ...{ object_pronominal: false, object_definite: false },
  });
  expect(prepositional).toMatchObject({
    frame: 'nap:to',
    object_definite: true,
    pp: 'to',
    pp_head: 'man',
    pp_length: 3,
    pp_definite: false,
  });
  expect(prepositional.sentence.slice(prepositional.pp_start, prepositional.pp_end)).toBe('an old man');
  expect(passive).toMatchObject({
    voice: 'passive',
    object: 'hay',
    subject: null,
    pp_definite: true,
    verb_form: 'participle',
  });
});

test.each([
  [[], {}, 5],
  [['Give', 'to sell'], {}, 4],
  [['*l*'], {}, 2],
  [[], { frame: 'nap' }, 3],
  [[], { frame: 'nap:with' }, 0],
  [[], { frame: 'nap:with+onto' }, 1],
  [[], { frame: 'nap:with+*' }, 1],
  [[], { frame: 'NP V NP to-PP' }, 2],
  [[], { frame: ['nad', 'na'] }, 2],
  [[], { object: 'Book,cart' }, 3],
  [[], { object: '/h.{1,2}y/' }, 2],
  [[], { object: "'; DROP TABLE uses; --" }, 0],
  [[], { subject: '@person' }, 3],
  [[], { subject: '@none' }, 2],
  [[], { pp: '*' }, 3],
  [[], { pp: '@none' }, 2],
  [[], { pp: 'to:@name' }, 1],
  [[], { pp: ['with', 'to,onto:ca*'] }, 1],
  [[], { pp: ['with', 'to'] }, 0],
  [[], { voice: 'passive' }, 1],
  [[], { where: ['genre=NEWS'] }, 3],
  [[], { where: ['genre!=news'] }, 2],
  [[], { where: ['year=1990..2001'] }, 4],
  [[], { where: ['year=1990,2005-2020'] }, 3],
  [[], { where: ['year>1990', 'document=d3'] }, 1],
  [[], { where: ['file=datives'] }, 5],
  [['load'], { participles: true }, 1],
])('%j with %j has %i uses', async (verbs, options, uses) => {
  expect(await found(verbs, options)).toMatchObject({ count: uses, uses: { length: uses } });
});

test.each([
  [['giv'], {}, /lacks giv \(did you mean "give"/],
  [[], { frame: 'ndap' }, /no frame called "ndap".*nad/],
  [[], { pp: 'whit' }, /preposition "whit".*with/],
  [[], { marker: 'pasive' }, /Did you mean "passive"/],
  [[], { object: '@nuon' }, /Did you mean "@noun"/],
  [[], { object: '/(/' }, /no regular expression/],
  [[], { by: 'genr' }, /Did you mean "genre"/],
  [[], { where: ['gnere=news'] }, /no field called "gnere".*genre/],
  [[], { where: ['genre=news,fictoin'] }, /"fictoin".*Did you mean "fiction"/],
  [[], { where: ['news'] }, /not a condition/],
  [[], { where: ['genre=fiction', 'year=2010'] }, /No document meets all/],
])('%j with %j is refused with the right names', async (verbs, options, message) => {
  await expect(found(verbs, options)).rejects.toThrow(message);
});

test('a question about uses, put to a profile, says to make an index', async () => {
  const out = join(scratchFolder(), 'profile');
  await count([corpus], { out, language: 'en' });
  for (const profile of [[out], []])
    await expect(found(['give'], { source: profile })).rejects.toThrow(/Make an index/);
  expect(verbarium(['show', 'give', '--source', out, '--where', 'genre=news']).stderr).toMatch(/verbarium index/);
});

test('groups have rates, dispersion and association', async () => {
  const { groups } = await found([], { pp: 'to', by: 'verb' });
  // scipy.stats.chi2_contingency([[2, 1], [0, 2]], correction=False, lambda_='log-likelihood') gives 2.911.
  // The documents have 15, 14 and 5 tokens, so DP is (|1/2 - 15/34| + |1/2 - 14/34| + 5/34) / 2.
  expect(groups).toEqual([
    {
      verb: 'give',
      count: 2,
      per_million: 58823.529,
      documents: 2,
      dispersion: 0.853,
      uses: 3,
      share: 0.6667,
      log_dice: 13.68,
      log_likelihood: 2.91,
    },
  ]);
  expect((await found(['give'], { by: ['genre'] })).groups).toMatchObject([
    { genre: 'fiction', count: 2, per_million: 133333.333, dispersion: 1 },
    { genre: 'news', count: 1, per_million: 52631.579, dispersion: 0.737 },
  ]);
  const byPp = (await found([], { by: 'pp' })).groups.map(({ pp, count }) => [pp, count]);
  expect(byPp).toEqual([
    ['to', 2],
    [null, 2],
    ['onto', 1],
    ['with', 1],
  ]);
});

test('a sample repeats with its seed, and differs with others', async () => {
  const drawn = async (randomSeed) =>
    (await found([], { sample: 2, randomSeed })).uses.map(({ sentence_id }) => sentence_id).join();
  expect(await drawn(1)).toBe(await drawn(1));
  expect(new Set(await Promise.all([1, 2, 3, 4].map(drawn))).size).toBeGreaterThan(1);
});

test('tables keep text as text, and offsets in UTF-16 units', async () => {
  const [csv, xlsx] = ['uses.csv', 'uses.xlsx'].map((name) => join(scratchFolder(), name));
  for (const out of [csv, xlsx, csv]) expect(await found([], { out })).toEqual({ count: 5, rows: 5 });
  const text = readFileSync(csv, 'utf8');
  expect(text).toMatch(/^\ufeffdocument,sentence,start,end,verb,frame,voice,subject,object,indirect,sense,class,/);
  const { sentence, start, end } = Papa.parse(text, { header: true }).data[2];
  expect(sentence).toMatch(/^'=1\+1 😀/);
  expect(sentence.slice(1).slice(start, end)).toBe('loaded');
  const rows = await readSheet(xlsx);
  expect(rows[3].slice(0, 5)).toEqual(['d2', sentence.slice(1), 8, 14, 'load']);
  expect(rows).toHaveLength(6);
  await found([], { object: 'nothing', out: csv });
  expect(readFileSync(csv, 'utf8')).toMatch(/^document,[^\n]*\n$/);
});

test('the concordance marks the verb and its slots', () => {
  const { stdout } = verbarium(['find', 'give', '--source', ...source, '--where', 'genre=fiction']);
  expect(stdout).toContain('[S She] *gave* [I him] [O a book] .\n    give, nad, d1\n');
  expect(stdout).toContain('[S She] *gave* [O the book] to [P an old man] .');
  expect(stdout).toContain('Found 2 uses.');
});

test('a source that is opened once answers many questions, until it is closed', async () => {
  const news = await open([corpus], { language: 'en', where: ['genre=news'], workers: 1 });
  expect(news.verbs).toEqual(['give', 'load', 'sell'].map((verb) => ({ verb, uses: 1 })));
  expect((await news.find(['give'])).count).toBe(1);
  expect((await news.show(['give'])).verbs[0].uses).toBe(1);
  news.close();
  await expect(news.find()).rejects.toThrow(/closed/);
});
