import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mendConventions } from '../../scripts/parsers/de/conventions.ts';
import { changePerson, makeImperative } from '../../scripts/parsers/de/persons.ts';
import { GERMAN } from '../../scripts/parsers/de.ts';
import { draftOf, newWord, sentenceOf } from '../../scripts/parsers/draft.ts';
import { ENGLISH } from '../../scripts/parsers/en.ts';
import { seededRandom } from '../../src/core/random.ts';
import { wordsOf } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { loadModel } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';

/** Each row is a word's columns, its head counted from 0, and its relation. */
function tree(...rows) {
  const words = rows.map(([columns, , relation]) => newWord(columns, undefined, relation));
  for (const [i, [, head]] of rows.entries()) words[i].head = words[head];
  return words;
}
const clause = (form, lemma, tense) =>
  tree(
    ['Er er PRON PPER', 1, 'nsubj'],
    [`${form} ${lemma} VERB VVFIN Mood=Ind|Number=Sing|Person=3|Tense=${tense}|VerbForm=Fin`, -1, 'root'],
    ['es es PRON PPER', 1, 'obj'],
  );

test.each([
  ['hält', 'halten', 'Pres', 'hältst', 'haltet', 'Halte'],
  ['liest', 'lesen', 'Pres', 'liest', 'lest', 'Lies'],
  ['öffnet', 'öffnen', 'Pres', 'öffnest', 'öffnet', 'Öffne'],
  ['fand', 'finden', 'Past', 'fandest', 'fandet', 'Finde'],
  ['kaufte', 'kaufen', 'Past', 'kauftest', 'kauftet', 'Kauf'],
])('"er %s" is put in the second person and the imperative', (form, lemma, tense, ...expected) => {
  const rewritten = (rewrite, draw) => {
    const words = clause(form, lemma, tense);
    rewrite(words, () => draw);
    return words.find(({ upos }) => upos === 'VERB').form;
  };
  expect([rewritten(changePerson, 0.3), rewritten(changePerson, 0.5), rewritten(makeImperative, 0.3)]).toEqual(
    expected,
  );
});

test('"werden" as a copula becomes the head of its clause', () => {
  const words = tree(
    ['Sie sie PRON PPER', 3, 'nsubj'],
    ['wurde werden AUX VAFIN', 3, 'cop'],
    ['sehr sehr ADV ADV', 3, 'advmod'],
    ['müde müde ADJ ADJD', -1, 'root'],
  );
  mendConventions(words);
  const arcs = words.map(({ head, relation }) => `${relation} ${head?.form ?? ''}`);
  expect(arcs).toEqual(['nsubj wurde', 'root ', 'advmod müde', 'xcomp wurde']);
});

test.each([
  ['en', ENGLISH, `She gave him the keys today. "I won't," said Tom, laughing. They packed the boxes.`],
  [
    'de',
    GERMAN,
    'Er legte im Mai das zweite Buch auf das Regal. Sie gab ihm etwa 5 Euro. Der Bau begann im Jahr 1900.',
  ],
])('any series of the %s rewrites leaves a tree whose words are in its text', async (lang, { rewrites }, text) => {
  const sentences = [];
  createParser(await loadModel({ lang }), new Vocabulary()).parse(text, (sentence) =>
    sentences.push({ text: sentence.text(), words: wordsOf(sentence) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...sentences), fc.subarray([...rewrites]), fc.nat(), (sentence, chosen, seed) => {
      const [draft, random] = [draftOf(sentence), seededRandom(seed)];
      for (const [rewrite] of chosen) rewrite(draft, random);
      const { text, words } = sentenceOf(draft, false);
      expect(words.filter(({ head }) => head < 0)).toMatchObject([{ relation: 'root' }]);
      for (const [i, { start, end, form }] of words.entries())
        if (draft[i].token === undefined) expect(text.slice(start, end)).toBe(form);
    }),
    { seed: 1, numRuns: 300 },
  );
});
