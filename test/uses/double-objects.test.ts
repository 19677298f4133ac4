import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { falseDoubles } from '../../src/grammar/double-objects.ts';
import { count, find, index, merge } from '../../src/index.ts';
import { Database } from '../../src/io/database/database.ts';
import { parquet, sql } from '../../src/io/database/sql.ts';
import { openSource } from '../../src/profile/source.ts';
import { parquetRows, sameBytes } from '../profile/corpus.ts';
import { saveTrees, tree } from './corpus.ts';

const clause = (verb, rest) => `She/she/PRON/2/nsubj ${verb}s/${verb}/VERB/0/root/Tense=Pres|VerbForm=Fin ${rest}`;
const CLEAR = 'him/he/PRON/2/iobj the/the/DET/5/det key/key/NOUN/2/obj';
const DOUBTFUL = 'men/man/NOUN/2/obj work/work/NOUN/2/obj';

/** Each half has too few clear double objects to judge by, and the whole has enough. */
function half(genre) {
  const clauses = [
    ...Array(300).fill(clause('give', CLEAR)),
    ...Array(10).fill(clause('give', DOUBTFUL)),
    ...Array(40).fill(clause('see', 'men/man/NOUN/2/obj')),
    ...Array(20).fill(clause('see', DOUBTFUL)),
    clause('see', CLEAR),
  ];
  return clauses.map((words, i) =>
    tree(`${words} ${genre}${i}/./PUNCT/2/punct`, i === 0 ? [`newdoc id = ${genre}`, `meta::genre = ${genre}`] : []),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'verbarium '));
const at = (name) => join(folder, name);
const options = { language: 'en', workers: 1 };
const files = ['fiction', 'news'].map((genre) => saveTrees(folder, `${genre}.conllu`, half(genre)));
beforeAll(async () => {
  await index(files, { ...options, out: at('whole') });
  for (const [i, file] of files.entries()) await index([file], { ...options, out: at(`part${i}`) });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** A verb's frames, objects and markers, as every command reads them. */
async function read(source, verb) {
  const { roles, words, role, word, count } = await (await openSource([at(source)], {})).counts([verb]);
  const rows = Array.from(role, (id, row) => ({ ...roles[id], word: words[word[row]], count: count[row] }));
  return rows
    .filter(({ kind, slot }) => kind === 'frame' || /object|indirect|double/.test(slot))
    .map(({ frame, slot, word, count }) => [frame, slot, word, count].filter(Boolean).join(' '))
    .sort();
}

async function usesIn(name) {
  const database = await Database.open({ scratch: at('scratch'), workers: 1 });
  return database.rows(sql`FROM ${parquet(at(`${name}/uses.parquet`))}`).finally(() => database.close());
}

test("a large corpus reads a verb's slips as transitives, and a small one keeps them", async () => {
  expect(await read('whole', 'see')).toEqual(['na 122', 'na object he 2', 'na object man 120']);
  expect(await read('whole', 'give')).toContain('nad 620');
  expect(await read('part0', 'see')).toContain('nad 21');
});

test('find and the examples agree with the counts, and none shows the evidence', async () => {
  const found = async (verb, query) => (await find([verb], { source: [at('whole')], ...query })).count;
  expect(await found('see', { frame: ['nad'] })).toBe(0);
  expect(await found('see', { frame: ['na'], object: ['man'] })).toBe(120);
  expect(await found('see', { object: ['he'] })).toBe(2);
  expect(await found('give', { frame: ['nad'], object: ['key'] })).toBe(600);
  await expect(found('give', { marker: ['double:clear'] })).rejects.toThrow(/No use has the marker/);
  expect((await read('whole', 'give')).join()).not.toMatch(/double/);

  const reader = await openSource([at('whole')], {});
  const examples = await reader.examples(['see']);
  expect(examples.some(({ text }) => text.includes('men work'))).toBe(true);
  for (const { frame, marks } of examples) {
    expect(frame).toBe('na');
    expect(marks.filter(({ slot }) => /object|indirect|double/.test(slot))).toMatchObject([
      { slot: 'object', word: expect.stringMatching(/^(man|he)$/) },
    ]);
  }
});

test('parts add up to the whole, and a judged index is counted again as it was parsed', async () => {
  await merge([at('part0'), at('part1')], { out: at('merged') });
  await merge([at('whole')], { out: at('again') });
  for (const name of ['merged', 'again']) {
    expect(sameBytes(at(`${name}/profile.parquet`), at('whole/profile.parquet'))).toBe(true);
    expect(await usesIn(name)).toEqual(await usesIn('whole'));
  }

  await count(files, { ...options, out: at('counted.parquet') });
  const countsIn = async (path) => (await parquetRows(at(path))).map(({ examples, ...row }) => row);
  expect(await countsIn('whole/profile.parquet')).toEqual(await countsIn('counted.parquet'));
});

test("a subcorpus and a pruned profile keep the whole's judgement", async () => {
  await merge([at('whole')], { out: at('news.parquet'), where: ['genre=news'] });
  expect(await read('news.parquet', 'see')).toEqual(['na 61', 'na object he 1', 'na object man 60']);
  expect(await parquetRows(at('news.parquet'))).toContainEqual(
    expect.objectContaining({ verb: 'see', kind: 'frame', frame: 'nad', count: 21 }),
  );
  await merge([at('news.parquet')], { out: at('pruned.parquet'), minCount: 2 });
  expect(await read('pruned.parquet', 'see')).toContain('na 61');
});

// biome-ignore format: a table
test.each([
  ['often clear', { uses: 2000, predicatives: 0, doubles: 100, clear: 30 }, false],
  ['seldom clear', { uses: 20_000, predicatives: 0, doubles: 600, clear: 50 }, true],
  ['clear in a tiny share of its uses', { uses: 50_000, predicatives: 0, doubles: 40, clear: 15 }, true],
  ['common, and mostly passive', { uses: 1800, predicatives: 0, doubles: 800, clear: 20 }, false],
  ['outnumbered by predicatives', { uses: 500, predicatives: 180, doubles: 45, clear: 4 }, true],
  ['too rare to tell', { uses: 40, predicatives: 0, doubles: 2, clear: 0 }, false],
])('the judgement of a verb whose double objects are %s', (_, counts, isFalse) => {
  const rest = { verb: 'rest', uses: 6_000_000, predicatives: 0, doubles: 60_000, clear: 18_000 };
  expect(falseDoubles([rest, { verb: 'verb', ...counts }], (verb) => verb)).toEqual(isFalse ? ['verb'] : []);
});
