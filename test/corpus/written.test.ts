import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { fileOf } from '../io/files.ts';
import { fixture, visited } from './documents.ts';
import { conllu, read, readContent } from './reading.ts';

const textsOf = async (content: string, options = {}) =>
  (await visited(fileOf(content), options)).map(({ text }) => text);

test.each([
  ['quotes.tsv', ['"I love it."', '"Stop," he said.', 'She ran home.']],
  ['document-column.csv', ['She loaded the truck and drove away.', 'He ate the cake.']],
  [
    'double-spaced.txt',
    [
      'The old farmer and his youngest daughter loaded the truck with hay, and then they quickly put the eggs into the basket.',
    ],
  ],
  ['gutenberg.txt', ['The farmer loaded the truck with hay. His daughter sold the eggs.']],
  ['tei-double-hyphen.xml', ['Die Mutter verkaufte das Haus. Wir wollen ihr morgen schreiben.']],
  ['tei-seg.xml', ['The farmers asked for help and nobody came', 'The minister answered', 'They left.', 'We stayed.']],
  ['tei-entity.xml', ['She waited — and he left.']],
])('%s gives its text and nothing else', async (name, texts) => {
  expect(await read(fixture(name))).toMatchObject({ texts, warnings: [] });
});

describe('a table of texts', () => {
  test('is refused where a row has more cells than the header', async () => {
    await expect(read(fixture('commas.csv'))).rejects.toThrow(/:2: Row 2 has 1 cell more.*"the children ran/);
    for (const text of [
      'id,text,\n1,He slept.,\n2,When it rained, he ran.\n',
      'id,text,label\n1,He slept.,a\n2,When it rained, he ran.,\n',
      'id\ttext\n1\tHe slept.\n2\tHe\tran.\n',
    ])
      await expect(readContent(text), text).rejects.toThrow(':3: Row 3 has 1 cell more');
  });

  test.each([
    'document,speaker,line\nOn hay,A,She loaded the truck.\nOn hay,B,He ate the cake.\n',
    'sentence;line\n1;She loaded the truck.\n2;He ate the cake.\n',
    'text\tline\nEmma\tShe loaded the truck.\nEmma\tHe ate the cake.\n',
    '{"document": "On hay", "line": "She loaded the truck."}\n{"document": "On cake", "line": "He ate the cake."}\n',
  ])('is refused where another column has the words, until it is named (%#)', async (text) => {
    await expect(readContent(text)).rejects.toThrow(/could be under "\w+" or "line".*textColumn/);
    expect(await textsOf(text, { textColumn: 'Line' })).toEqual(['She loaded the truck.', 'He ate the cake.']);
    await expect(textsOf(text, { textColumn: 'words' })).rejects.toThrow(/no.*"words".*"line"/);
  });

  test('with no known heading is refused, and not read as prose', async () => {
    await expect(readContent('speaker,line\nA,She loaded the truck.\nB,He ate the cake.\n')).rejects.toThrow(
      'no column headed "text"',
    );
  });

  test('between tabs keeps its rows apart, whatever quotation marks they have', async () => {
    const texts = ['"Stop, he said.', 'A 5" nail bent.', 'It is done."'];
    for (const before of [[], Array(30_000).fill('She ran home.')]) {
      const rows = [...before, ...texts].map((text, i) => `${i}\t${text}\tx\n`);
      expect((await textsOf(`id\ttext\tlabel\n${rows.join('')}`)).slice(before.length)).toEqual(texts);
    }
  });

  test.each([',', '\t'])('may begin with a text that is longer than our first look (%j)', async (delimiter) => {
    for (const end of ['\n', ' ']) {
      const text = `Well, she said "no" to him.${end}`.repeat(4000).trim();
      const table = Papa.unparse(
        [
          ['id', 'utterance'],
          ['d1', text],
          ['d2', 'He left.'],
        ],
        { delimiter },
      );
      expect((await textsOf(table)).join(end) === `${text}${end}He left.`).toBe(true);
    }
  });

  test('with no rows has no text', async () => {
    await expect(readContent('id,text,genre\n')).rejects.toThrow('There is no text here');
  });

  test('gives back any cells that another program wrote', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'aä ,;"|'), maxLength: 8 }).map((text) => `We saw ${text}.`);
    const cells = fc.uniqueArray(cell, { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(cells, fc.constantFrom(...',;\t|'), fc.boolean(), async (texts, delimiter, quotes) => {
        const table = Papa.unparse([['id', 'text'], ...texts.map((text, i) => [`d${i}`, text])], { delimiter, quotes });
        expect(await textsOf(table)).toEqual(texts);
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});

test('short documents between blank lines are not taken for double-spaced text', async () => {
  const texts = [
    'just loaded the truck with hay',
    'so tired. going home',
    'who ate the cake that my sister baked for the party',
    'lol',
    'we won!',
  ];
  expect(await textsOf(texts.join('\n\n'))).toEqual(texts);
});

test('joined books of Project Gutenberg lose each licence, and no text that follows one', async () => {
  const book = (text: string) =>
    `The Project Gutenberg eBook of Hay\n\nYou may copy it.\n\n*** START OF THIS PROJECT GUTENBERG EBOOK HAY ***\n\n${text}\n\nEnd of Project Gutenberg's Hay\n\n*** END OF THIS PROJECT GUTENBERG EBOOK HAY ***\n\nPlease donate, and\nsubscribe to hear about new eBooks.\n\n`;
  expect(await textsOf(`${book('She left.')}${book('He came.')}We stayed.\n`)).toEqual([
    'She left.',
    'He came.',
    'We stayed.',
  ]);
  expect(await textsOf(`<html>${book('She left.').replaceAll('\n\n', '<p>')}`)).toEqual(['She left.']);
});

describe('TEI', () => {
  const tei = (body: string) => `<TEI><text><body>${body}</body></text></TEI>`;

  test.each([
    ['<p><seg>They left.</seg><seg>We stayed.</seg></p>', 'They left. We stayed.'],
    ['<u>She <seg>loaded</seg> the <seg>truck</seg>.</u>', 'She loaded the truck.'],
    ['<p>Sie ver‐<lb/>\n<fw>12</fw>kaufte es in Nord⸗<lb/>Amerika.</p>', 'Sie verkaufte es in Nord⸗Amerika.'],
  ])('%s is one paragraph', async (body, text) => {
    expect(await textsOf(tei(body))).toEqual([text]);
  });

  test.each([
    ['', '&eacute;', 'The entity "&eacute;"'],
    ['<!DOCTYPE TEI [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>', '&b;', 'The entity "&b;"'],
    ['<!DOCTYPE TEI [<!ENTITY c "<hi>x</hi>">]>', '&c;', 'The entity "&c;"'],
  ])('is refused for an entity that is no plain text of its own (%#)', async (doctype, text, message) => {
    await expect(readContent(doctype + tei(`<p>${text}</p>`))).rejects.toThrow(message);
  });

  test.each([
    ['<TEI xml:lang="de"><text>', 'de'],
    ['<TEI xml:lang="deu"><text>', 'de'],
    ['<TEI xml:lang="en"><text xml:lang="de-AT">', 'de'],
  ])('%s declares its language', async (start, language) => {
    expect((await readContent(`${start}<p>Sie kam.</p></text></TEI>`)).samples).toMatchObject([{ language }]);
  });
});

test('COCA’s columns of ids give the documents, and are no words', async () => {
  const text = readFileSync(fixture('coca-shape.txt'), 'utf8');
  const marked = `textID\tID\tword\tlemma\tPoS\n${text}1002\t1\t@@1002\t\t\n1002\t2\t<p>\t\tnull\n${text.replaceAll('1001', '1002')}`;
  const four = (document: string) =>
    Array(4)
      .fill([
        { document, lemmas: 'she load the cart with hay .' },
        { document, lemmas: 'we eat some apple .' },
      ])
      .flat();
  expect((await readContent(text)).items).toMatchObject(four('1001'));
  expect(await readContent(marked)).toMatchObject({ items: [...four('1001'), ...four('1002')], warnings: [] });
});

test('a row of COCA that has lost an id is skipped with a warning', async () => {
  const { texts, warnings } = await readContent(readFileSync(fixture('coca-shape.txt'), 'utf8').replace('1001', ''));
  expect([texts[0], ...warnings]).toEqual(['loaded the cart with hay .', expect.stringContaining(':1: Skipped 1')]);
});

test('other columns of ids before the words are named in the refusal', async () => {
  const text = readFileSync(fixture('coca-shape.txt'), 'utf8');
  for (const other of [text.replaceAll('1001\t', ''), text.replaceAll('1001\t', 'a1\ts1\t')])
    await expect(readContent(other)).rejects.toThrow('columns of ids before its words');
});

test('COCA’s plain text has no ids or marks among its words', async () => {
  expect(await visited(fileOf('\n@@1001 <p> She left . <p> He @ @ @ @ it .\n@@1002 We ate .\n'))).toMatchObject([
    { id: '1001', text: 'She left .' },
    { id: '1001', text: 'He' },
    { id: '1001', text: 'it .' },
    { id: '1002', text: 'We ate .' },
  ]);
});

test('sentences without lemmas go to the parser, wherever they stand in a treebank', async () => {
  const { items, warnings } = await read(fixture('late-no-lemmas.conllu.xz'));
  expect(items.map(({ kind }) => kind)).toEqual([...Array(1500).fill('tree'), ...Array(1500).fill('tokens')]);
  expect(warnings).toEqual([expect.stringContaining('has no lemmas in some sentences, the first on line 4501')]);
  const [good, bare] = ['he go', '_ _'].map((lemmas) =>
    conllu(`1 He ${lemmas.replace(' ', ' PRON 2 nsubj\n2 went ')} VERB 0 root\n\n`),
  );
  const slip = good.replace('\tgo\t', '\t_\t');
  const kindsOf = async (text: string) => (await readContent(text)).items.map(({ kind }) => kind);
  expect(await kindsOf((good + bare + slip + bare + good).replaceAll('\n', '\r\n'))).toEqual([
    'tree',
    'tokens',
    'tokens',
    'tokens',
    'tree',
  ]);
  expect((await kindsOf(good.repeat(20) + slip.repeat(10))).lastIndexOf('tree')).toBe(19);
  expect(await readContent(good + slip + good)).toMatchObject({
    items: [{ kind: 'tree' }, { kind: 'tree' }],
    warnings: [expect.stringMatching(/:4: Skipped 1.*word 2 is a verb with no lemma/)],
  });
});
