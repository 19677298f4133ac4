import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openProfile } from '../../src/profile/reader.ts';
import { conllu } from '../corpus/reading.ts';
import { verbarium } from '../helpers.ts';
import { fileOf, folderOf } from '../io/files.ts';
import { counting, fixture } from './run.ts';

const [english, german] = ['1-a.en.txt', '1-b.de.txt'].map((name) => readFileSync(fixture(`mixed/${name}`), 'utf8'));
const verbsOf = ({ out }) => openProfile(out).lexicon.map(({ verb }) => verb);

/** A flat tree whose third word is the verb. */
function tree(text) {
  const lines = text.split(' ').map((form, i) => `${i + 1} ${form} ${form} ${i === 2 ? 'VERB 0 root' : 'NOUN 3 dep'}`);
  return conllu(`${lines.join('\n')}\n\n`);
}
const ENGLISH_TREE = tree('The farmer loaded the cart with hay and drove it to the market');
const FRENCH_TREE = tree('Le meunier vend sa farine au boulanger et il rentre chez lui avec une bourse');

test('a parallel corpus is refused until a language is named, and then the other is left out', async () => {
  await expect(counting([fixture('mixed')])).rejects.toThrow(/does not look like.*`language`/);
  const result = await counting([fixture('mixed')], { language: 'en' });
  expect(verbsOf(result)).toEqual(['buy', 'drive', 'load', 'sell', 'talk', 'walk']);
  expect(result.warnings).toEqual([expect.stringMatching(/^Left out 65% .*1-b\.de\.txt and 7 more files.*English/)]);
});

test.each(['\n', '\n\n'])('a language that has four fifths is taken, though another opens the file', async (gap) => {
  const result = await counting([fileOf([english, ...Array(5).fill(german)].map((text) => text.trim()).join(gap))]);
  expect(result.language).toBe('de');
  expect(verbsOf(result)).not.toContain('loaded');
  expect(result.warnings[0]).toMatch(/^Left out 10% /);
});

test('a named language is refused if nine tenths are in another', async () => {
  await expect(counting([fileOf(english + german.repeat(6))], { language: 'en' })).rejects.toThrow(/92% does not/);
});

test.each([undefined, 'en', 'de'])('Portuguese is refused as %s', async (language) => {
  await expect(counting([fixture('portuguese.txt')], { language })).rejects.toThrow('This text does not look like');
});

test('mojibake is refused for its encoding, or left out from among sound files', async () => {
  await expect(counting([fixture('mojibake.txt')], { language: 'de' })).rejects.toThrow(/encoding, as in "fÃ¼hrte"/);
  const { warnings } = await counting([fixture('mojibake.txt'), fileOf(german)], { language: 'de' });
  expect(warnings).toEqual([expect.stringMatching(/^Left out 17% .*mojibake\.txt.*encoding/)]);
});

test('treebanks are checked too, within a file, and later lines keep their numbers', async () => {
  const file = fileOf(ENGLISH_TREE.repeat(5) + FRENCH_TREE.repeat(5) + ENGLISH_TREE.replace('\t3\t', '\tx\t'));
  await expect(counting([file])).rejects.toThrow(/does not look like English/);
  const result = await counting([file], { language: 'en' });
  expect(verbsOf(result)).toEqual(['loaded']);
  expect(result.warnings[1]).toContain(':151: Skipped 1 malformed sentence');
});

test('English is left out of a treebank whose language has no parser', async () => {
  const folder = folderOf({
    'en_a-ud-dev.conllu': ENGLISH_TREE.repeat(5),
    'fr_b-ud-dev.conllu': FRENCH_TREE.repeat(5),
  });
  expect(verbsOf(await counting([folder], { language: 'fr' }))).toEqual(['vend']);
});

test('parse makes the same check, and names no absolute path', () => {
  expect(verbarium(['parse', fixture('mixed')])).toMatchObject({ status: 2, stdout: '' });
  const { stdout, stderr } = verbarium(['parse', fixture('mixed'), '--lang', 'en', '--workers', '1']);
  expect(stdout).toMatch(/^# newdoc id = mixed\/1-a\.en\.txt#1\n/);
  expect(stdout).not.toContain('Bauer');
  expect(stderr).toContain('Left out 65%');
});

test('a language that has four fifths is taken, though it comes only after a long opening', async () => {
  const germanTree = tree(
    'Die Bauern laden den Wagen mit Heu und fahren ihn auf den Markt , weil sie das Geld nicht haben',
  );
  const result = await counting([fileOf(ENGLISH_TREE.repeat(11_000) + germanTree.repeat(36_000))]);
  expect(result).toMatchObject({ language: 'de', sentences: 36_000 });
  expect(result.warnings).toEqual([expect.stringMatching(/^Left out 1\d% .*German/)]);
});

test('a parser or a column of text that has nothing to read is named', async () => {
  const { out, warnings } = await counting([fileOf(ENGLISH_TREE)], { model: 'models/en.model' });
  expect(warnings).toEqual([expect.stringMatching(/^`model` has no effect on trees/)]);
  expect((await counting([out], { textColumn: 'a' })).warnings).toEqual([expect.stringMatching(/counted already/)]);
});
