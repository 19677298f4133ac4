import { expect, test } from 'vitest';
import { forEachTree, readTreebank } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { createGrammar } from '../../src/grammar/grammar.ts';
import { guessLanguage } from '../../src/language/guess.ts';
import { recordUses } from '../grammar/trees.ts';
import { shared } from '../helpers.ts';

async function usesIn(language, path) {
  const vocabulary = new Vocabulary();
  const grammar = createGrammar(language, vocabulary);
  const uses = [];
  await forEachTree([shared(path)], vocabulary, (sentence) => uses.push(...recordUses(grammar, sentence)));
  return uses;
}

test('the German sample has the frames that its notes give', async () => {
  const uses = await usesIn('de', 'inputs/german-frames.conllu');
  expect(uses.map((use) => use.split(' ', 2).join(' '))).toEqual([
    'anfangen np:Dat.mit',
    'regnen x',
    'freuen npr:Akk.über',
    'schicken nad',
    'glauben ns-dass',
    'helfen n',
  ]);
});

test('the quirky sample has both sides of the locative alternation', async () => {
  expect(await usesIn('en', 'inputs/quirks.conllu')).toEqual([
    'load nap:with subject=we object=cart pp:with=hay',
    'load nap:onto object=hay pp:onto=cart',
  ]);
});

test.each([
  ['en', 'en/treebanks/en_ewt-ud-dev'],
  ['de', 'de/treebanks/de_gsd-ud-dev'],
  ['und', 'other/fr_sequoia-ud-dev'],
  ['und', 'other/fi_tdt-ud-dev'],
])('any 2,000 words tell %s in %s', async (language, name) => {
  const sentences = await readTreebank([shared(`data/${name}.conllu.xz`)]);
  const forms = sentences.flatMap(({ words }) => words.map(({ form }) => form));
  const guesses = Array.from({ length: Math.floor(forms.length / 2000) }, (_, i) =>
    guessLanguage(forms.slice(2000 * i, 2000 * (i + 1))),
  );
  expect([...new Set(guesses)]).toEqual([language]);
});
