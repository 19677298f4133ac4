import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { readTreebank } from '../../src/corpus/treebank.ts';
import { Vocabulary } from '../../src/corpus/vocabulary.ts';
import { Tokeniser } from '../../src/parser/text/tokeniser.ts';
import { WordTypes } from '../../src/parser/text/word-types.ts';
import { learnTokeniser } from '../../src/parser/training/tokeniser.ts';
import { scratchFolder } from '../helpers.ts';

/** A sentence from its text, and its words as form/UPOS. A bare form is a multiword token of the next two words. */
function conllu([text, words]) {
  let id = 0;
  const rows = words.split(' ').map((word) => {
    const [form, upos] = word.split('/');
    if (!upos) return `${id + 1}-${id + 2}\t${form}${'\t_'.repeat(8)}`;
    return [++id, form, form, upos, '_', '_', id === 1 ? 0 : 1, id === 1 ? 'root' : 'dep', '_', '_'].join('\t');
  });
  return `# text = ${text}\n${rows.join('\n')}\n\n`;
}

async function tokeniserFrom(sentences) {
  const file = join(scratchFolder(), 'treebank.conllu');
  writeFileSync(file, sentences.map(conllu).join(''));
  const vocabulary = new Vocabulary();
  const rules = learnTokeniser(await readTreebank([file]), seededRandom(1));
  const tokeniser = new Tokeniser(rules, new WordTypes(vocabulary));
  return (text) => {
    tokeniser.read(text, 0);
    return Array.from(tokeniser.words.form.subarray(0, tokeniser.words.length), (id) => vocabulary.text(id)).join(' ');
  };
}

const FRENCH = [
  ['Vient-il ?', 'Vient/VERB -il/PRON ?/PUNCT'],
  ['Partez-vous ?', 'Partez/VERB -vous/PRON ?/PUNCT'],
  ['Chante-t-on ?', 'Chante/VERB -t-on/PRON ?/PUNCT'],
  ['elle le voit là', 'elle/PRON le/PRON voit/VERB là/ADV'],
  ['moi , un rendez-vous', 'moi/PRON ,/PUNCT un/DET rendez-vous/NOUN'],
  ['un après-midi', 'un/DET après-midi/NOUN'],
];

test.each([
  ['dit-il', 'dit -il'],
  ['veux-tu', 'veux -tu'],
  ['a-t-elle', 'a -t-elle'],
  ['Donne-le-moi', 'Donne -le -moi'],
  ['dit\u2011elle', 'dit \u2011elle'],
  ['sous-entend-il', 'sous-entend -il'],
  ['un rendez-vous', 'un rendez-vous'],
  ['un porte-plume', 'un porte-plume'],
  ['par-là', 'par-là'],
])('where clitics are tokens with their hyphens, "%s" is "%s"', async (text, words) => {
  expect((await tokeniserFrom(FRENCH))(text)).toBe(words);
});

test('where clitics are words of multiword tokens, unseen ones are opened in the same way', async () => {
  const tokenise = await tokeniserFrom([
    ['Trata-se', 'Trata-se Trata/VERB se/PRON'],
    ['Disse-me', 'Disse-me Disse/VERB me/PRON'],
    ['Viu-nos', 'Viu-nos Viu/VERB nos/PRON'],
    ['não lhe fala', 'não/ADV lhe/PRON fala/VERB'],
  ]);
  expect(tokenise('dá-lhe guarda-chuva vende-se')).toBe('dá lhe guarda-chuva vende se');
});

test('a language with no hyphenated clitics gets none', async () => {
  expect((await tokeniserFrom(FRENCH.slice(3)))('chez-elle')).toBe('chez-elle');
});
