import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { fuzz, input, packed, SAVINGS } from '../io/files.ts';
import { read, readContent, SAMPLES } from './reading.ts';

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  test('is told by its content, however it was saved', async () => {
    for (const [saving, save] of Object.entries(SAVINGS))
      expect(await readContent(save(sample)), saving).toMatchObject({
        texts: ['Müller loaded carts.', 'Birds sang.'],
        warnings: [],
      });
  });

  test('gives a result or our own error when mutated', () => fuzz(Buffer.from(sample), read));
});

describe.each(['CoNLL-U', 'vertical', 'Leipzig'] as const)('%s from a spreadsheet', (format) => {
  const rows = SAMPLES[format].split('\n').map((line) => line.split('\t'));

  test.each([false, true])('is read with tabs (every cell quoted: %s)', async (quotes) => {
    const { items } = await readContent(Papa.unparse(rows, { delimiter: '\t', quotes }));
    expect(items).toEqual((await readContent(SAMPLES[format])).items);
  });

  test.each([
    [',', 'commas'],
    [';', 'semicolons'],
  ])('is refused with "%s" for tabs', async (delimiter, name) => {
    for (const text of [Papa.unparse(rows, { delimiter }), SAMPLES[format].replaceAll('\t', delimiter)])
      await expect(readContent(text)).rejects.toThrow(`${name} in place of tabs`);
  });
});

test.each(Object.entries(SAMPLES).filter(([format]) => format !== 'text'))(
  'a title above %s makes no difference',
  async (_, sample) => {
    const clean = await readContent(sample);
    for (const title of ['News of 2020, part 1\n', 'News\t\t\n\n', '# Exported: 2021-10-20\n# Source: news\n'])
      expect(await readContent(title + sample), title).toMatchObject({ items: clean.items, warnings: [] });
  },
);

test.each(Object.entries(SAMPLES))('a code fence around %s makes no difference', async (_, sample) => {
  const { items } = await readContent(sample);
  expect(await readContent(`\`\`\`text\n${sample}\`\`\`\n`)).toMatchObject({ items, warnings: [] });
});

test('cells beside the tags of a vertical file make no difference', async () => {
  const { items } = await readContent(SAMPLES.vertical);
  expect((await readContent(SAMPLES.vertical.replaceAll('\n', '\tchecked\n'))).items).toEqual(items);
});

test.each([
  ['News||Birds|sang||,|too|.|We|ran|.', ['News', 'Birds sang , too .', 'We ran .']],
  ['hello||birds|sang|.||we|ran|.', ['hello', 'birds sang .', 'we ran .']],
])('an empty row ends a sentence of %s only where one can end', async (words, texts) => {
  const rows = words.split('|').map((word) => word && `${word}\tX\t${word}`);
  expect((await readContent(`${rows.join('\n')}\n`)).texts).toEqual(texts);
});

test('a vertical file with its lemmas first is refused', async () => {
  const verbs = 'load wipe walk call pour fill spray pack'.split(' ');
  const words = verbs.flatMap((verb) => ['s', 'ing'].map((ending) => `${verb}\tVV\t${verb}${ending}\n`));
  await expect(readContent(`<s>\n${words.join('')}</s>\n`)).rejects.toThrow('first column is not the words');
});

test.each(['News of 2020', 'News'])('the title %j among the words of a vertical file is no word', async (title) => {
  const { texts, warnings } = await readContent(SAMPLES.vertical.replace('<s>\n', `<s>\n${title}\t\t\n`));
  expect(texts).toEqual(['Müller loaded carts.', 'Birds sang.']);
  expect(warnings).toEqual([expect.stringMatching(/:3: .*text in place of a word/)]);
});

test.each([
  ['Nr\tSatz\n', SAMPLES.Leipzig],
  ['id\ttext\n', SAMPLES.Leipzig],
  ['word\tpos\tlemma\n', SAMPLES.vertical],
])('the column names %j are no text', async (header, sample) => {
  expect((await readContent(header + sample)).texts).toEqual(['Müller loaded carts.', 'Birds sang.']);
});

describe('plain text', () => {
  test('is unwrapped', async () => {
    expect((await read(input('wrapped.txt'))).texts).toEqual([
      'After breakfast Mr. Hale and the boys loaded the old cart with hay. Then they wiped the mud from their boots.',
    ]);
  });

  test.each([
    [
      'before a capital',
      'Nach dem Frühstück luden die Knechte das\nHeu auf den Wagen.',
      ['Nach dem Frühstück luden die Knechte das Heu auf den Wagen.'],
    ],
    ['within a word', 'They load-\ned the cart.', ['They loaded the cart.']],
    ['between the halves of a pair', 'Sie prüft Ein-\nund Ausgang.', ['Sie prüft Ein- und Ausgang.']],
  ])('is joined where a line breaks %s', async (_, text, paragraphs) => {
    expect((await readContent(text)).texts).toEqual(paragraphs);
  });

  test.each([
    ['a heading', 'The Cart\nShe loaded it with hay.\nThen she left.'],
    ['a transcript with no punctuation', 'so we loaded it\nyeah\nand then we left'],
    ['prose with a comma on each line', 'Well, she left.\nThen, he came.\nSo, they met.'],
    ['prose with a number on each line', 'She loaded 1,000 carts.\nHe wiped 2,500 tables.'],
    ['prose that opens with numbers', '1,000 carts were loaded.\n2,500 tables were wiped.'],
    ['quoted speech', '"Load the cart."\n"I will not."'],
    ['a line that starts with a sign', '<Laughter> She left.\n[1] He came.'],
  ])('keeps the lines of %s', async (_, text) => {
    expect((await readContent(text)).texts).toEqual(text.split('\n'));
  });

  test('numbers its documents, which blank lines divide', async () => {
    const { items } = await readContent('\nOne.\nTwo.\n\n \nThree.\n');
    expect(items.map(({ document }) => document)).toEqual(['1', '1', '2']);
  });

  test('in UTF-8 is not spoilt by one line in Windows-1252', async () => {
    const bytes = Buffer.concat([Buffer.from('Er öffnet.\n'), Buffer.from('\x84Tür\x93.\n', 'latin1')]);
    expect((await readContent(bytes)).texts).toEqual(['Er öffnet.', '„Tür“.']);
  });
});

describe('a vertical file', () => {
  test('has tags that are no words, and entities', async () => {
    expect((await read(input('corpus.vrt'))).items).toMatchObject([
      { kind: 'tokens', document: '1', text: 'Smith & Sons loaded the cart.', lemmas: 'Smith & Sons load the cart .' },
    ]);
  });

  test.each([
    ['second', 'Birds\tbird\tNNS\nloaded\tload\tVVD\n.\t.\tSENT', 'bird load .'],
    ['with its part of speech', '<s>\nBirds\tbirds\tNNS\tbird-n\nloaded\tloaded\tVVD\tload-v\n</s>', 'bird load'],
    ['unknown', '<s>\nZorks\tNNS\t<unknown>\nloaded\tVVD\t|load|\n</s>', ' load'],
    ['missing', '<s>\nBirds\tNNS\nloaded\tVVD\n</s>', ' '],
    ['missing, like the tag', '<s>\nBirds\nloaded\n</s>', ' '],
  ])('may have the lemma %s', async (_, text, lemmas) => {
    expect((await readContent(text)).items).toMatchObject([{ kind: 'tokens', lemmas }]);
  });

  test('with no sentence marks is split at full stops', async () => {
    expect((await readContent('Birds\tNNS\nsang\tVVD\n!\tSENT\n”\tQ\nDogs\tNNS\nran\tVVD\n')).texts).toEqual([
      'Birds sang ! ”',
      'Dogs ran',
    ]);
  });
});

test('BNC XML gives its lemmas, its document and its language', async () => {
  const { items, samples } = await readContent(SAMPLES['BNC XML']);
  expect(items[1]).toMatchObject({ kind: 'tokens', document: 'd1', lemmas: 'bird sing ' });
  expect(samples).toMatchObject([{ needsParser: true, language: 'en', sample: 'Müller loaded carts.\nBirds sang.\n' }]);
});

test('a bad line of JSON Lines is skipped with a warning', async () => {
  const { texts, warnings } = await readContent(`${SAMPLES['JSON Lines']}{"text": "cut of`);
  expect(texts).toHaveLength(2);
  expect(warnings).toEqual([expect.stringMatching(/:3: Skipped 1 malformed line of 3/)]);
});

test.each([
  ['', 'an empty file'],
  ['%PDF-1.7\n', 'a PDF file that is cut off'],
  [readFileSync(packed('letter.docx')), 'a damaged Word document'],
  ['{\\rtf1 Text}', /other than .docx.*Save it as a Word/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0', 'latin1'), 'a binary file'],
  ['<?xml version="1.0"?>\n<stats>\n<size n="3"/>\n</stats>', 'XML other than TEI'],
  ['<?xml version="1.0" encoding="KOI8-R"?><TEI></TEI>', 'the encoding KOI8-R'],
  ['<TEI><text>\n<p>She left.', /:2: This XML is cut off/],
  ['<!DOCTYPE TEI [<!ENTITY a SYSTEM "other.txt">]><TEI><p>&a;</p></TEI>', 'The entity "&a;" is not declared'],
  ['{"words": "She left."}\n', /no "text" field.*"words"/],
  ['{\n  "text": "She left."\n}', 'JSON other than JSON Lines'],
  ['verb\tclass\nload\tSpray\nwipe\tWipe\n', 'a table'],
  ['1\t!\t120\n2\tload\t80\n3\twipe\t7\n', 'a table'],
  ['The/at cart/nn was/bedz loaded/vbn ./.', 'a tag on each word'],
  ['(S (NP (PRP She)) (VP (VBD left)))', 'bracketed trees'],
])('what is no corpus is refused with advice (%#)', async (content, message) => {
  await expect(readContent(content)).rejects.toThrow(message);
});
