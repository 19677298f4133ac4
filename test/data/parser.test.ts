import { expect, test } from 'vitest';
import { readTreebank } from '../../src/corpus/treebank.ts';
import { knowledgeOf, loadModel } from '../../src/parser/model.ts';
import { scoreParser } from '../../src/parser/score.ts';
import { learnLanguage } from '../../src/parser/training/train.ts';
import { shared } from '../helpers.ts';

const treebank = (path) => readTreebank([shared(`data/${path}.conllu.xz`)]);

test.each([
  ['en', 'en/treebanks/en_ewt-ud-test', 84.5, 97],
  ['en', 'en/treebanks/en_gum-ud-test', 85, 95],
  ['de', 'de/treebanks/de_gsd-ud-test', 80, 95],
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
