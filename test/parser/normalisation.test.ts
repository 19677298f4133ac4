import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldWord, normaliseWord } from '../../src/core/spelling.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { loadModel } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { analyse } from '../../src/parser/score.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder } from '../helpers.ts';

test.each([
  [
    'en',
    'They ﬁnished the work. The birds ﬂy south. It aﬀects us. She waſhed the ſhirts and re\u00adturned them.',
    'They finished the work. The birds fly south. It affects us. She washed the shirts and returned them.',
  ],
  [
    'de',
    'Sie wuͤnſchte ihm Gluͤck und fuͤhrte ihn in die Stadt. Er hoͤrte ſie und erzaͤhlte von Oͤſterreich.',
    'Sie wünschte ihm Glück und führte ihn in die Stadt. Er hörte sie und erzählte von Österreich.',
  ],
])('old typesetting (%s) changes the forms, and neither lemmas nor trees', async (lang, old, plain) => {
  const parser = createParser(await loadModel({ lang }), new Vocabulary());
  const analysis = (text) => analyse(parser, text).map(({ lemma, feats, head }) => [lemma, feats, head]);
  expect(analysis(old)).toEqual(analysis(plain));
  const forms = analyse(parser, old).map(({ form }) => form);
  expect(forms.join('')).toBe(old.replaceAll(' ', ''));
});

const tree = (lemma) =>
  `1\tWe\twe\tPRON\tPRP\t_\t2\tnsubj\t_\t_\n2\t${lemma}\t${lemma}\tVERB\tVBP\t_\t0\troot\t_\t_\n\n`;
const tokens = (lemma) => `<s>\nWe\tPRP\twe\n${lemma}ed\tVBD\t${lemma}\nthe\tDT\tthe\nwork\tNN\twork\n.\t.\t.\n</s>\n`;

test.each([
  ['a.conllu', tree],
  ['a.vrt', tokens],
])("the lemmas of %s are counted and shown in today's letters", async (name, sentence) => {
  const file = join(scratchFolder(), name);
  writeFileSync(file, ['ﬁnish', 'ﬁniſh', 'ﬁniſh', 'finish'].map(sentence).join(''));
  const { lexicon } = await openSource([file], { language: 'en', workers: 1 });
  expect(lexicon.map(({ verb, uses }) => [verb, uses])).toEqual([['finish', 4]]);
});

test('a typed verb meets its plain spelling', () => {
  expect(['ﬁnish', 'Wuͤnſchen', 'heiſſen', 'ĳken'].map(foldWord)).toEqual(['finish', 'wünschen', 'heissen', 'ijken']);
});

test('what is spelling, and not typesetting, stays', () => {
  for (const word of ['m²', 'ทำ', 'می\u200cروم', 'œuvrer', 'heißen']) expect(normaliseWord(word)).toBe(word);
});

test('normalising a word does not change its key', () => {
  const letters = fc.constantFrom(...'aouAsſﬁﬅßꝛ_', '\u0364', '\u0308', '\u00ad');
  fc.assert(
    fc.property(fc.string({ unit: letters }), (word) => foldWord(normaliseWord(word)) === foldWord(word)),
    { seed: 1 },
  );
});
