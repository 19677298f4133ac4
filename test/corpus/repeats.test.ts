import { expect, test } from 'vitest';
import { fileOf } from '../io/files.ts';
import { visited } from './documents.ts';
import { conllu, readContent } from './reading.ts';

const sentence = (noun: string) => conllu(`1 Load load VERB 0 root\n2 ${noun} ${noun} NOUN 1 obj\n\n`);

test('a treebank that marks no documents is told of its repeated passages', async () => {
  const treebank = Array.from({ length: 99 }, (_, i) => sentence('a'.repeat(40 + i))).join('');
  expect((await readContent(treebank)).warnings).toEqual([]);
  expect((await readContent(treebank + treebank)).warnings).toEqual([expect.stringMatching(/^\d\d passages repeat/)]);
});

test.each([
  ['/home/ann/talks/a.txt#1', 'a.txt#1'],
  ['C:\\Users\\Ann\\a.txt', 'a.txt'],
  ['talks/a.txt#1', 'talks/a.txt#1'],
  ['/wiki/Hay', '/wiki/Hay'],
])('the document %s of an earlier parse goes by %s', async (id, document) => {
  expect(await visited(fileOf(`# newdoc id = ${id}\n${sentence('hay')}`))).toMatchObject([{ document }]);
});
