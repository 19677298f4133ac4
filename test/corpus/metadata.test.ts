import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMetadata } from '../../src/corpus/metadata.ts';
import { writeTable } from '../../src/io/tables/write.ts';
import { scratchFolder } from '../helpers.ts';
import { fileOf, fuzz, SAVINGS } from '../io/files.ts';

const metadataOf = (content: string | Uint8Array) => readMetadata(fileOf(content));
const inFile = (file: string, number = 1) => ({ file, document: String(number) });
const withId = (file: string, id: string) => ({ file, id, document: id });
const TABLE = 'file,genre,year\nMüller 1,"news, local",1990\nMüller 2,law,1991\n';

test.each(['a.txt.xz', 'a.txt', 'A', 'news/a.txt', '.\\news\\a.txt.xz', '/corpus/news/a'])(
  'a file may be called %s',
  async (name) => {
    const metadata = await metadataOf(`File name,genre\n${name},news\nother/a.txt,law\n`);
    expect(metadata.fieldsFor(inFile('/corpus/news/a.txt.xz', 3))).toEqual({ genre: 'news' });
    expect(metadata.fieldsFor(inFile('/corpus/news/ba.txt.xz'))).toBeUndefined();
    expect(metadata.unmatched()).toEqual([{ line: 3, key: 'other/a.txt' }]);
  },
);

test('a table is read as spreadsheets save it', async () => {
  const workbook = join(scratchFolder(), 'metadata.xlsx');
  await writeTable(workbook, [
    ['file', 'genre', 'year'],
    ['Müller 1', 'news, local', 1990],
  ]);
  const others = [
    'My corpus, 2020;;\n\nfile;genre;year\nMüller\u00a01;news, local;1990\n',
    'file\tgenre\tyear\nMüller 1\tnews, local\t1990\n',
  ];
  for (const file of [
    workbook,
    ...[...Object.values(SAVINGS).map((save) => save(TABLE)), ...others].map((each) => fileOf(each)),
  ]) {
    const metadata = await readMetadata(file);
    expect(metadata.names).toEqual(['genre', 'year']);
    expect(metadata.fieldsFor(inFile('Mu\u0308ller 1.docx'))).toEqual({ genre: 'news, local', year: '1990' });
  }
});

test('an id is a document’s own, or else its file’s name, and never a mere number in a file', async () => {
  const metadata = await metadataOf('id,genre\n1,news\nT2,law\n');
  expect(metadata.fieldsFor(withId('a.jsonl', '001'))).toEqual({ genre: 'news' });
  expect(metadata.fieldsFor(inFile('T2.txt', 5))).toEqual({ genre: 'law' });
  expect(metadata.fieldsFor(inFile('9.txt', 1))).toBeUndefined();
});

test('a row with a file and an id needs both, and overrides the row of its file', async () => {
  const metadata = await metadataOf('file,document,genre,year\na,,news,1990\na,d1,law,\nb,d1,verse,\n');
  expect(metadata.fieldsFor(withId('a.jsonl', 'd1'))).toEqual({ genre: 'law', year: '1990' });
  expect(metadata.fieldsFor(withId('a.jsonl', 'd2'))).toEqual({ genre: 'news', year: '1990' });
  expect(metadata.fieldsFor(withId('b.jsonl', 'd2'))).toBeUndefined();
  expect(metadata.unmatched()).toEqual([{ line: 4, key: 'b d1' }]);
});

test('beside a file, a document may be given by its number, and a whole file may have a code', async () => {
  const numbered = await metadataOf('shard\tdoc\tid\na.txt\t2\tThe Harvest\n');
  expect([1, 2].map((number) => numbered.fieldsFor(inFile('a.txt.xz', number)))).toEqual([
    undefined,
    { id: 'The Harvest' },
  ]);
  expect((await metadataOf('id,file,genre\n1,a.txt,news\n')).fieldsFor(inFile('a.txt', 7))).toEqual({ genre: 'news' });
});

test.each([
  ['name,genre\na,news\n', /column of files or ids.*"name", "genre"/],
  ['file,genre\na.txt,news\nb.txt,law\nA.txt,law\n', /:4: "A.txt" has another "genre" on line 2/],
  ['file,genre\na.txt,news, local\n', /:2: This row has more cells/],
  ['file,genre\n,news\n', /:2: This row names no file/],
  ['file,genre,genre\na,b,c\n', 'Two columns are headed "genre"'],
  ['file,genre\n', 'no rows'],
])('%j is refused', async (text, message) => {
  await expect(metadataOf(text)).rejects.toThrow(message);
});

test('a mutated table gives fields or our own error', () => fuzz(Buffer.from(TABLE), readMetadata));
