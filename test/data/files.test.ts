import { expect, test } from 'vitest';
import { readTreebank } from '../../src/corpus/treebank.ts';
import { readClassification, readMatrix, readVerbList } from '../../src/io/tables/read.ts';
import { read } from '../corpus/reading.ts';
import { shared } from '../helpers.ts';

test.each([
  ['en/gold/levin-13.tsv', 13, 260],
  ['en/gold/merlo-stevenson2001.tsv', 3, 59],
  ['de/gold/verbs-57.tsv', 14, 57],
  ['de/gold/verbs-168.tsv', 43, 168],
])('%s has %i classes of %i verbs', async (file, classes, verbs) => {
  expect((await readClassification(shared(`data/${file}`))).size).toBe(classes);
  expect(await readVerbList(shared(`data/${file}`))).toHaveLength(verbs);
});

test('VerbNet is read from its archive', async () => {
  const classes = await readClassification(shared('data/en/gold/verbnet3.4.tar.xz'));
  expect(classes.size).toBe(329);
  expect(classes.get('give-13.1')).toEqual(expect.arrayContaining(['give', 'lend', 'give back']));
});

test("the thesis's frequencies are 168 verbs by 171 frames", async () => {
  const { verbs, features, values } = await readMatrix(shared('data/de/thesis/frames-pp.tsv'));
  expect([verbs.length, features.length, values[0]]).toEqual([168, 171, 27.52]);
});

// The sizes are those that Python's conllu package finds.
test.each([
  ['en/treebanks/en_ewt-ud-dev', 2001, 25147],
  ['de/treebanks/de_gsd-ud-dev', 799, 12480],
  ['other/fi_tdt-ud-dev', 1364, 18308],
])('%s has %i sentences of %i words, none of them malformed', async (name, sentences, words) => {
  const treebank = await readTreebank([shared(`data/${name}.conllu.xz`)], { warn: expect.unreachable });
  expect([treebank.length, treebank.flatMap((sentence) => sentence.words).length]).toEqual([sentences, words]);
});

test('a shard of the corpus has the documents of its index', async () => {
  const { items, warnings } = await read(shared('data/en/corpus/news-01.txt.xz'));
  expect([items.at(-1).document, warnings]).toEqual(['628', []]);
});
