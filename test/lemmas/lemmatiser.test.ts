import { expect, test } from 'vitest';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { loadModel } from '../../src/parser/model.ts';
import { createParser } from '../../src/parser/parser.ts';
import { analyse } from '../../src/parser/score.ts';

// biome-ignore format: a table
test.each([
  ['only a doubled letter is taken off a stem', 'en', 'The delay peeved the driver. The noise startled her. The dog growled.', 'peeve startle growl'],
  ['an ending may swallow the last letter', 'en', 'She bathed the baby. They routed the cable. She clothed the child.', 'bathe route clothe'],
  ['an irregular verb has no regular past', 'en', 'He singed his sleeve.', 'singe'],
  ['a clipped form is a whole one', 'en', "They kept singin' and dancin' all night.", 'keep sing dance'],
])('%s', async (_, lang, text, lemmas) => {
  const words = analyse(createParser(await loadModel({ lang }), new Vocabulary()), text);
  expect(words.filter(({ upos }) => upos === 'VERB').map(({ lemma }) => lemma)).toEqual(lemmas.split(' '));
});
