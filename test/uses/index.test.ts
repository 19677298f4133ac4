import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { count, find, index, merge, open, show } from '../../src/index.ts';
import { Database } from '../../src/io/database/database.ts';
import { parquet, sql } from '../../src/io/database/sql.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder } from '../helpers.ts';
import { madeUpSentences, parquetRows } from '../profile/corpus.ts';
import { DATIVES, saveTrees } from './corpus.ts';

const folder = mkdtempSync(join(tmpdir(), 'verbarium '));
const options = { language: 'en', workers: 1 };
const inDocuments = (sentences, genre) =>
  sentences.map((sentence, i) =>
    i % 3000 === 0 ? `# newdoc id = ${genre}${i}\n# meta::genre = ${genre}\n${sentence}` : sentence,
  );
const files = [
  saveTrees(folder, 'a.conllu', inDocuments(madeUpSentences(5000, 1), 'news')),
  saveTrees(folder, 'b.conllu', inDocuments(madeUpSentences(1000, 2), 'fiction')),
];
const whole = join(folder, 'whole');
beforeAll(() => index(files, { ...options, out: whole }));
afterAll(() => rmSync(folder, { recursive: true }));

const countsIn = async (path) => (await parquetRows(path)).map(({ examples, ...row }) => row);

async function tablesIn(path) {
  const database = await Database.open({ scratch: join(folder, 'scratch'), workers: 1 });
  const tables = [];
  for (const name of ['uses', 'participles', 'sentences', 'documents'])
    tables.push(JSON.stringify(await database.rows(sql`FROM ${parquet(join(path, `${name}.parquet`))}`)));
  database.close();
  return tables;
}

test("an index's profile has the counts that count gives, and a subcorpus those of its documents", async () => {
  const [all, fiction, narrowed] = ['all', 'fiction', 'narrowed.parquet'].map((name) => join(scratchFolder(), name));
  await count(files, { ...options, out: all });
  expect(await countsIn(join(whole, 'profile.parquet'))).toEqual(await countsIn(all));
  const { words, sentences } = await count([files[1]], { ...options, out: fiction });
  expect(await merge([whole], { out: narrowed, where: ['genre=fiction'] })).toMatchObject({ words, sentences });
  expect(await parquetRows(narrowed)).toEqual(await parquetRows(fiction));
});

test('merged indexes, and a job that was stopped and resumed with more workers, have the rows of an unbroken one', async () => {
  const [parts, merged, resumed] = ['parts', 'merged', 'resumed'].map((name) => join(scratchFolder(), name));
  for (const part of [1, 2]) await index(files, { ...options, part: `${part}/2`, out: join(parts, `${part}`) });
  await merge([parts], { out: merged });

  // One run is on the disk by the time that the next has filled.
  let blocks = 0;
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && ++blocks === 2 && controller.abort();
  await expect(
    index(files, { ...options, out: resumed, spillRows: 1, onProgress, signal: controller.signal }),
  ).rejects.toThrow(/abort/);
  const warnings = [];
  await index(files, { ...options, out: resumed, workers: 2, warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(/^Resuming/)]);

  const expected = await tablesIn(whole);
  expect(JSON.parse(expected[3]).map(({ document, sentences }) => [document, sentences])).toEqual([
    ['news0', 3000],
    ['news3000', 2000],
    ['fiction0', 1000],
  ]);
  for (const path of [merged, resumed]) {
    expect((await tablesIn(path)).map((table, i) => table === expected[i])).toEqual([true, true, true, true]);
    expect(readdirSync(join(path, '..')).filter((name) => name.startsWith('.'))).toEqual([]);
  }
});

test('every count on a page is the number of uses that find gives for it, in a subcorpus too', async () => {
  const sources = [await open([whole], options), await open([whole], { ...options, where: ['genre=fiction'] })];
  const asked = (slot, word) => (slot.startsWith('pp:') ? { pp: `${slot}:${word}` } : { [slot]: word });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...sources),
      fc.nat(),
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      async (source, place, picks) => {
        const { verb, uses } = source.verbs[place % source.verbs.length];
        const [page] = (await source.show([verb])).verbs;
        const lists = [
          [[{}, uses], ...page.markers.map(({ slot, count }) => [{ marker: slot }, count])],
          page.frames.flatMap(({ frame, label, count }) => [
            [{ frame }, count],
            [{ frame: label }, count],
          ]),
          [
            ...page.prepositions.map(({ slot, count }) => [{ pp: slot }, count]),
            ...page.slots.map(({ slot, uses }) => [asked(slot, '*'), uses]),
          ],
          page.slots.flatMap(({ slot, heads }) => heads.map(({ word, count }) => [asked(slot, word), count])),
        ];
        for (const [i, list] of lists.entries()) {
          const [query, shown] = list[picks[i] % list.length];
          expect((await source.find([verb], { ...query, top: 0 })).count, JSON.stringify([verb, query])).toBe(shown);
        }
      },
    ),
    { seed: 1, numRuns: 12 },
  );
  for (const source of sources) source.close();
});

test("a verb's first examples are a fair sample, and its commonest heads each have one", async () => {
  const reader = await openSource([whole]);
  const verbs = reader.lexicon.filter(({ uses }) => uses >= 100).map(({ verb }) => verb);
  const examples = await reader.examples(verbs);
  const firsts = verbs.flatMap((verb) => examples.filter((example) => example.verb === verb).slice(0, 20));
  // Of these readable sentences, 0.5 in 0.8 have a PP. A choice by heads would give nearly all of them one.
  expect(firsts.filter(({ frame }) => frame.includes('p')).length / firsts.length).toBeLessThan(0.85);
  const [{ slots }] = (await show([verbs[0]], { source: [whole] })).verbs;
  const marked = new Set(
    examples.filter(({ verb }) => verb === verbs[0]).flatMap(({ marks }) => marks.map(({ slot, word }) => slot + word)),
  );
  expect(
    slots
      .flatMap(({ slot, heads }) => heads.slice(0, 5).map(({ word }) => slot + word))
      .filter((head) => !marked.has(head)),
  ).toEqual([]);
});

test("documents have their own fields and a table's, under names that no column of a use has", async () => {
  const scratch = scratchFolder();
  const [texts, table, out] = ['letters', 'letters.csv', 'index'].map((name) => join(scratch, name));
  mkdirSync(texts);
  const records = [
    { id: 'x', text: 'She loaded the cart with hay.', Verb: 'mine', date: '1990-05-01' },
    { id: 'y', text: 'He loaded the hay onto the cart.', 'a "b"/c': 'odd', date: '1991-01-01' },
  ];
  writeFileSync(join(texts, 'l.jsonl'), records.map((record) => JSON.stringify(record)).join('\n'));
  writeFileSync(table, 'ID;Author\nx;Ann\nz;Bob\n');
  const warnings = [];
  await index([texts], { ...options, out, metadata: table, warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(/no document matches 1 row: "z"/)]);
  expect((await find(['load'], { source: [out] })).uses).toMatchObject([
    { document: 'x', verb: 'load', doc_verb: 'mine', author: 'Ann', file: 'letters/l.jsonl', folder: 'letters' },
    { document: 'y', 'a "b"/c': 'odd', author: null },
  ]);
  expect((await find([], { source: [out], where: ['date=..1990'] })).count).toBe(1);
  await expect(find([], { source: [out], metadata: table })).rejects.toThrow(/Give it with the corpus/);
});

test('an index that is altered or of a later format is refused, and none replaces files that are not its own', async () => {
  const copy = join(scratchFolder(), 'copy');
  cpSync(whole, copy, { recursive: true });
  await expect(merge([copy], { out: copy })).rejects.toThrow(/overwrite this input/);
  appendFileSync(join(copy, 'sentences.parquet'), '.');
  await expect(find([], { source: [copy] })).rejects.toThrow(/sentences.parquet: .*cut off or altered/);
  writeFileSync(join(copy, 'verbarium-index.json'), '{"format":2}');
  await expect(show(['vab'], { source: [copy] })).rejects.toThrow(/format 2, from a later release/);

  const out = scratchFolder();
  writeFileSync(join(out, 'uses.parquet'), 'mine');
  await expect(index([saveTrees(folder, 'small.conllu', DATIVES)], { ...options, out })).rejects.toThrow(
    /overwrite this file/,
  );
  expect(readFileSync(join(out, 'uses.parquet'), 'utf8')).toBe('mine');
});
