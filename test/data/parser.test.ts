import { expect, test } from 'vitest';
import { openCorpus } from '../../src/corpus/corpus.ts';
import { readTreebank } from '../../src/corpus/treebank.ts';
import { checkLanguage } from '../../src/parser/guard.ts';
import { knowledgeOf, loadModel } from '../../src/parser/model.ts';
import { scoreParser } from '../../src/parser/score.ts';
import { learnLanguage } from '../../src/parser/training/train.ts';
import { shared } from '../helpers.ts';

const treebank = (path) => readTreebank([shared(`data/${path}.conllu.xz`)]);

test.each([
  ['en', 'en/treebanks/en_ewt-ud-test', 82, 97],
  ['de', 'de/treebanks/de_gsd-ud-test', 75, 95],
])('the %s parser keeps its accuracy on the raw text of %s', async (lang, path, las, verbLemmas) => {
  const scores = scoreParser(knowledgeOf(await loadModel({ lang })), await treebank(path));
  expect(scores.las).toBeGreaterThan(las);
  expect(scores.verbLemmas).toBeGreaterThan(verbLemmas);
});

test('a few passes over the French treebank give a usable parser', async () => {
  const french = await learnLanguage(
    { language: 'fr', treebank: await treebank('other/fr_sequoia-ud-train') },
    { epochs: 5 },
  );
  const scores = scoreParser(french, await treebank('other/fr_sequoia-ud-dev'));
  expect(scores.words).toBeGreaterThan(99);
  expect(scores.las).toBeGreaterThan(79);
});

test.each([
  ['en', 'de', ['science-01', 'meetings-01', 'howto-01', 'travel-01']],
  ['de', 'en', ['oldnovels-01', 'bundestag-05', 'wikinews-01']],
])(
  'the guard takes each paragraph of %s for what it is, and never a page of it for %s',
  async (lang, other, shards) => {
    const [right, wrong] = [await loadModel({ lang }), await loadModel({ lang: other })];
    const { samples } = await openCorpus(shards.map((shard) => shared(`data/${lang}/corpus/${shard}.txt.xz`)));
    expect(samples).toHaveLength(shards.length);
    for (const { sample } of samples) {
      for (const text of [sample, ...sample.split('\n')]) expect(() => checkLanguage(right, text)).not.toThrow();
      expect(() => checkLanguage(wrong, sample)).toThrow(/--lang/);
    }
  },
);
