import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileOf } from '../io/files.ts';
import { visited } from './documents.ts';
import { conllu } from './reading.ts';

const TREE = conllu('# sent_id = 1\n# s_type = decl\n1 Go go VERB 0 root\n\n');
const TOKENS = '<s>\nGo\tVV\tgo\n</s>\n';
const itemsOf = (content: string) => visited(fileOf(content));

/** A file of documents, each with an id, a genre and so many paragraphs or sentences. */
const FORMATS: Record<
  string,
  [start: string, write: (id: string, genre: string, size: number) => string, end?: string]
> = {
  'JSON Lines': [
    '',
    (id, genre, size) => `${JSON.stringify({ id, text: 'Go on.\n'.repeat(size), genre, tags: ['a'], x: null })}\n`,
  ],
  CSV: ['ID,text,genre\n', (id, genre, size) => `${id},"${'Go on.\n'.repeat(size)}",${genre}\n`],
  'CoNLL-U': [
    '',
    (id, genre, size) => `# newdoc id = ${id}\n# global.Entity = a\n# meta::genre = ${genre}\n${TREE.repeat(size)}`,
  ],
  'CoNLL-U with plain comments': [
    '',
    (id, genre, size) => `# newdoc id = ${id}\n# genre = ${genre}\n${TREE.repeat(size)}`,
  ],
  'CoNLL-U between tags': [
    '',
    (id, genre, size) => `<text id="${id}" genre="${genre}">\n${`<s>\n${TREE.trim()}\n</s>\n`.repeat(size)}</text>\n`,
  ],
  vertical: [
    '',
    (id, genre, size) => `<doc id="${id}">\n<text genre='${genre}'>\n${TOKENS.repeat(size)}</text>\n</doc>\n`,
  ],
  'text between doc tags': [
    '',
    (id, genre, size) => `<doc id="${id}" genre="${genre}">\n${'Go on.\n'.repeat(size)}</doc>\n`,
  ],
  TEI: [
    '<teiCorpus><teiHeader><titleStmt><title>All</title></titleStmt></teiHeader>',
    (id, genre, size) => `<TEI xml:id="${id}"><text genre="${genre}">${'<p>Go on.</p>'.repeat(size)}</text></TEI>`,
    '</teiCorpus>',
  ],
};

test.each(Object.entries(FORMATS))(
  '%s keeps documents apart, even with one id, and each whole',
  async (_, [start, write, end = '']) => {
    const document = fc.tuple(
      fc.constantFrom('a', 'b1'),
      fc.constantFrom('news', 'Märchen'),
      fc.integer({ min: 1, max: 3 }),
    );
    const long: [string, string, number][] = [
      ['a', 'news', 40_000],
      ['a', 'law', 1],
    ];
    for (const documents of [
      ...fc.sample(fc.array(document, { minLength: 2, maxLength: 5 }), { seed: 2, numRuns: 10 }),
      long,
    ]) {
      const items = await itemsOf(start + documents.map((each) => write(...each)).join('') + end);
      const expected = documents.flatMap(([id, genre, size], i) =>
        Array(size).fill(JSON.stringify([i + 1, id, id, { genre }])),
      );
      const found = items.map(({ number, id, document, fields }) => JSON.stringify([number, id, document, fields]));
      expect([found.length, ...new Set(found)]).toEqual([expected.length, ...new Set(expected)]);
    }
  },
);

test('a document with no id of its own has a number', async () => {
  for (const text of [
    'Go.\n\nGo.\n',
    '{"text": "Go."}\n'.repeat(2),
    `# newdoc\n${TREE}`.repeat(2),
    `<doc>\n${TOKENS}</doc>\n`.repeat(2),
  ])
    expect(await itemsOf(text), text).toMatchObject(
      [1, 2].map((number) => ({ number, id: undefined, document: `${number}` })),
    );
  expect(await itemsOf(`${TREE}# newdoc id = b\n${TREE}`)).toMatchObject([{ number: 1 }, { number: 2, id: 'b' }]);
});

test('fields are scalars as text, within the limits', async () => {
  const many = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`f${i}`, i]));
  const [{ id, fields }] = await itemsOf(
    JSON.stringify({ id: 7, text: 'Go on.', long: 'a'.repeat(900), spoken: false, ...many }),
  );
  expect([id, Object.keys(fields).length, fields.long.length, fields.spoken, fields.f0]).toEqual([
    '7',
    100,
    500,
    'false',
    '0',
  ]);
  expect((await itemsOf('{"text": "Go on.", "meta": {"year": 1990}}'))[0].fields).toEqual({ year: '1990' });
});

test('a TEI header gives the title, the author and the date of the work', async () => {
  const [{ fields }] =
    await itemsOf(`<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en"><teiHeader><fileDesc><titleStmt>
    <title>The
      Harvest</title><author><persName><surname>Hale</surname><forename>Ann</forename><idno>12</idno></persName></author></titleStmt>
    <publicationStmt><date when="2021-04-09"/></publicationStmt>
    <sourceDesc><bibl type="digitalSource"><title>A scan</title><date>2008</date></bibl>
    <bibl type="firstEdition"><date>1872</date></bibl></sourceDesc></fileDesc></teiHeader><text><p>Go on.</p></text></TEI>`);
  expect(fields).toEqual({ title: 'The Harvest', author: 'Hale Ann', date: '1872' });
});
