import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SENTENCE_LENGTH, NO_HEAD, Sentence } from '../../src/corpus/sentence.ts';
import { wordsOf } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { BATCH_WORDS } from '../../src/parser/batch.ts';
import { loadModel } from '../../src/parser/model.ts';
import { WINDOW } from '../../src/parser/network/encoder.ts';
import { createParser } from '../../src/parser/parser.ts';

const vocabulary = new Vocabulary();
const models = { en: await loadModel({ lang: 'en' }), de: await loadModel({ lang: 'de' }) };
const [english, german] = [models.en, models.de].map((model) => createParser(model, vocabulary));

function sentencesOf(parser, text, options?) {
  const sentences = [];
  parser.parse(text, (sentence) => sentences.push({ text: sentence.text(), words: wordsOf(sentence) }), options);
  return sentences;
}
const wordsIn = (parser, text) => sentencesOf(parser, text).flatMap(({ words }) => words);
const find = (parser, text, form) => wordsIn(parser, text).find((word) => word.form === form);
const analysis = (parser, text) =>
  wordsIn(parser, text).map(({ upos, feats, head, relation }) => [upos, feats, head, relation]);

function isTree(words) {
  const reachesRoot = (word, steps = 0) =>
    word === NO_HEAD || (steps <= words.length && reachesRoot(words[word].head, steps + 1));
  const roots = words.filter(({ head }) => head === NO_HEAD);
  return (
    roots.length === 1 &&
    words.every(({ head, relation }, word) => reachesRoot(word) && (head === NO_HEAD) === (relation === 'root'))
  );
}

describe('English', () => {
  test('a verb gets its subject, object and prepositional phrase', () => {
    const words = wordsIn(english, 'The farmer loaded the hay onto the cart.');
    expect(words.map(({ lemma, head, relation }) => `${lemma} ${head} ${relation}`)).toEqual([
      'the 1 det',
      'farmer 2 nsubj',
      'load -1 root',
      'the 4 det',
      'hay 2 obj',
      'onto 7 case',
      'the 7 det',
      'cart 2 obl',
      '. 2 punct',
    ]);
  });

  test('relations have their subtypes', () => {
    const relations = wordsIn(english, 'The man who gave up was helped by his wife.').map(({ relation }) => relation);
    expect(relations).toEqual(
      expect.arrayContaining(['acl:relcl', 'compound:prt', 'nsubj:pass', 'aux:pass', 'obl:agent']),
    );
  });

  test('a sentence ends after its closing quote, and not at an abbreviation', () => {
    const texts = ['Mr. Hale paid $3.50 for it.', '“I like it,” she said.', '“It is mine.”', 'Then she left.'];
    expect(sentencesOf(english, texts.join(' ')).map(({ text }) => text)).toEqual(texts);
  });

  test('typography changes the forms and nothing else', () => {
    const curly = '“She didn’t stop—she ran,” he said.';
    expect(analysis(english, curly)).toEqual(analysis(english, `"She didn't stop--she ran," he said.`));
    expect(
      wordsIn(english, curly)
        .map(({ form }) => form)
        .join(' '),
    ).toBe('“ She did n’t stop — she ran , ” he said .');
  });

  test('a plural in -es loses its "e" unless the noun has one', () => {
    const text = 'The heroes dropped potatoes on their shoes.';
    const lemmas = ['heroes', 'potatoes', 'shoes'].map((form) => find(english, text, form).lemma);
    expect(lemmas).toEqual(['hero', 'potato', 'shoe']);
  });

  test.each([
    ['flung', 'fling'],
    ['wept', 'weep'],
    ['daubed', 'daub'],
    ['wiped', 'wipe'],
    ['fled', 'flee'],
  ])('the rare form %s has the lemma %s', (form, lemma) => {
    expect(find(english, `Then she ${form} it.`, form).lemma).toBe(lemma);
  });

  test('verbsOnly visits a sentence with no verb, but does not parse it', () => {
    const seen = [];
    const totals = english.parse(
      'What a day! She sang.',
      (sentence, _, isParsed) => seen.push([sentence.text(), isParsed]),
      {
        verbsOnly: true,
      },
    );
    expect([seen, totals]).toEqual([
      [
        ['What a day!', false],
        ['She sang.', true],
      ],
      { words: 7, sentences: 2 },
    ]);
  });
});

describe('German', () => {
  test('a multiword token becomes its words, which share its span', () => {
    const [first, second] = wordsIn(german, 'Im Garten spielen Kinder.');
    expect([first, second]).toMatchObject([
      { form: 'In', start: 0, end: 2 },
      { form: 'dem', start: 0, end: 2 },
    ]);
    expect(second.feats).toContain('Case=Dat');
  });

  test.each([
    ['Sie hat damit angefangen.', 'angefangen', 'anfangen'],
    ['Sie versuchte, damit anzufangen.', 'anzufangen', 'anfangen'],
    ['Sie fing damit an.', 'fing', 'fangen'],
    ['Er hat den Zaun angepinselt.', 'angepinselt', 'anpinseln'],
    ['Sie versucht, den Ordner wegzuräumen.', 'wegzuräumen', 'wegräumen'],
    ['Das denk ich mir.', 'denk', 'denken'],
    ['Du weißt es nicht.', 'weißt', 'wissen'],
    ['Er war darüber sehr erzürnt worden.', 'erzürnt', 'erzürnen'],
    ['Das Haus gehört einem Bauern.', 'gehört', 'gehören'],
  ])('in "%s", %s has the lemma %s', (text, form, lemma) => {
    expect(find(german, text, form).lemma).toBe(lemma);
  });

  test('a particle hangs on its verb', () => {
    expect(wordsIn(german, 'Sie fing mit der Arbeit an.').at(-2)).toMatchObject({ head: 1, relation: 'compound:prt' });
  });

  test('ß, ss and decomposed umlauts are one word, while forms keep their own characters', () => {
    const text = 'Er weiß, daß wir die Türen schließen müssen.';
    for (const variant of [text.replaceAll('ß', 'ss'), text.normalize('NFD')]) {
      expect(analysis(german, variant)).toEqual(analysis(german, text));
      expect(wordsIn(german, variant).map(({ lemma }) => lemma)).toEqual(
        wordsIn(german, text).map(({ lemma }) => lemma),
      );
      expect(
        wordsIn(german, variant)
          .map(({ form }) => form)
          .join(''),
      ).toBe(variant.replaceAll(' ', ''));
    }
  });
});

describe('any text', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(' ', ' ', '. ', 'She', ' im ', "don't", ' ran', '"', '\n', '--'),
  );
  const texts = fc.array(pieces, { maxLength: 900, size: 'max' }).map((parts) => parts.join(''));
  const visible = (text) => text.replace(/[\s\p{Cc}\u200b]/gu, '');

  test('becomes trees, with no character lost or repeated', () => {
    fc.assert(
      fc.property(texts, fc.constantFrom(english, german), (text, parser) => {
        const sentences = sentencesOf(parser, text);
        expect(visible(sentences.map((sentence) => sentence.text).join(''))).toBe(visible(text));
        expect(sentences.every(({ words }) => isTree(words))).toBe(true);
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test('is parsed alike whatever came before it', () => {
    const text = 'The weary smith hammered the glowing iron flat, and his apprentices sang.';
    const fresh = sentencesOf(createParser(models.en, new Vocabulary()), text);
    english.parse(
      Array.from({ length: 70_000 }, (_, i) => `w${i.toString(36)}`.replace(/\d/g, 'q$&')).join(' '),
      () => {},
    );
    expect(sentencesOf(english, text)).toEqual(fresh);
  });

  test('is parsed alike in a batch and a paragraph at a time', () => {
    const paragraphs = Array.from({ length: 900 }, (_, i) =>
      `She wiped ${i} tables. They sang! `.repeat(i % 450 === 7 ? 150 : i % 11),
    );
    const batched = [];
    for (const text of paragraphs)
      english.add(text, (sentence) => batched.push({ text: sentence.text(), words: wordsOf(sentence) }));
    expect(english.finish().words).toBeGreaterThan(BATCH_WORDS);
    expect(batched).toEqual(paragraphs.flatMap((text) => sentencesOf(english, text)));
  });

  test.each([
    ['words', 'and more '],
    ['letters', 'ab'],
    ['marks', '-='],
    ['clitics', "don't "],
  ])('is broken into sentences if it is endless %s', (_, piece) => {
    const text = piece.repeat(5000);
    const sentences = sentencesOf(english, text);
    expect(Math.max(...sentences.map(({ words }) => words.length))).toBeLessThanOrEqual(WINDOW);
    expect(visible(sentences.map((sentence) => sentence.text).join(''))).toBe(visible(text));
  });

  test.each([4, MAX_SENTENCE_LENGTH])('of %i given tokens gets one tree, and keeps its lemmas', (length) => {
    const sentence = new Sentence(vocabulary);
    sentence.length = length;
    for (let word = 0; word < length; word++)
      sentence.form[word] = vocabulary.id(['She', 'wiped', 'tables', '.'][word % 4]);
    sentence.lemma[2] = vocabulary.id('TABLE');
    english.complete(sentence);
    expect(isTree(wordsOf(sentence))).toBe(true);
    expect(wordsOf(sentence).slice(1, 3)).toMatchObject([{ lemma: 'wipe' }, { lemma: 'TABLE', relation: 'obj' }]);
  });
});
