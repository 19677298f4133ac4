import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openCorpus } from '../../src/corpus/corpus.ts';
import { RepeatCounter } from '../../src/corpus/screening/repeats.ts';
import { fileOf, folderOf } from '../io/files.ts';
import { read, readContent, SAMPLES } from './reading.ts';

const MB = 2 ** 20;
const documentOf = (n: number) => `Müller loaded cart ${n} with hay. `.repeat(8).trim();

test('a large file is cut into the same blocks however it is packed, and nothing is lost at the cuts', async () => {
  const documents = Array.from({ length: 5000 }, (_, n) => documentOf(n));
  const text = documents.join('\n\n');
  const cuts = async (file: string) => {
    const corpus = await openCorpus([file]);
    const blocks = [];
    for await (const block of corpus.blocks()) blocks.push(block);
    expect(blocks.at(-1).bytesRead).toBe(corpus.size);
    return blocks.map(({ index, parts }) => [index, parts[0].document]);
  };
  const plain = await cuts(fileOf(text));
  expect(plain.length).toBeGreaterThan(4);
  expect(await cuts(fileOf(gzipSync(text)))).toEqual(plain);
  const { items } = await readContent(text);
  expect(items.map(({ document, text }) => document + text).join()).toBe(
    documents.map((text, n) => n + 1 + text).join(),
  );
});

test('in a folder, small files share a block, and a file that is no corpus is skipped and named', async () => {
  const folder = folderOf({
    'a.txt': SAMPLES.text,
    'b.txt': SAMPLES['CoNLL-U'],
    'c.txt': '%PDF-1.4',
    'README.md': 'Read this.',
  });
  const { items, blocks, warnings } = await read(folder);
  expect([blocks, ...items.map(({ kind }) => kind)]).toEqual([1, 'paragraph', 'paragraph', 'tree', 'tree']);
  expect(warnings).toEqual([
    expect.stringContaining('README.md'),
    expect.stringContaining(`${join(folder, 'c.txt')}: it is a PDF file`),
  ]);
});

test('a folder with no corpus in it says what it holds', async () => {
  await expect(read(folderOf({}))).rejects.toThrow('There is no text here');
  await expect(read(folderOf({ 'a.pdf': '%PDF-1.4' }))).rejects.toThrow(/a\.pdf.*damaged/);
});

test('repeated documents are counted across files and formats, but repeated headings are not', async () => {
  const record = `${JSON.stringify({ id: 1, text: documentOf(1) })}\n`;
  const folder = folderOf({ a: ['Notes.', documentOf(1), 'Notes.', documentOf(2)].join('\n\n'), b: record + record });
  expect((await read(folder)).warnings).toEqual([expect.stringMatching(/^2 documents repeat an earlier one/)]);
});

test('when its memory is full, the count of repeats becomes a fair estimate', () => {
  const counter = new RepeatCounter(4096);
  for (let n = 0; n < 30_000; n++) counter.add({ opensDocument: true, text: documentOf(n % 20_000) });
  const { repeats, exact } = counter.finish();
  expect(exact).toBe(false);
  expect(repeats / 10_000).toBeCloseTo(1, 0.7);
});

test('one endless line with no sentence ends is read whole, in pieces', async () => {
  const text = 'she loaded the cart and '.repeat(MB).trim();
  const { texts } = await readContent(text);
  expect(texts.join(' ') === text).toBe(true);
  expect(Math.max(...texts.map((piece) => piece.length))).toBeLessThanOrEqual(2 ** 16);
});

test.each([
  ['a word', () => `She left.\n${'a'.repeat(17 * MB)}`, /:2: A word here is longer than the limit of 16 MB/],
  ['a line of JSON', () => `{"text": "${'a b '.repeat(5 * MB)}"}`, 'A line here is longer'],
  [
    'a sentence of CoNLL-U',
    () => SAMPLES['CoNLL-U'].replaceAll('\n\n', '\n').repeat(70_000),
    'A sentence here is longer',
  ],
  ['XML depth', () => `<TEI>${'<div>'.repeat(300)}`, 'deeper than the limit of 200'],
  ['an XML comment', () => `<TEI> <!--${'a > b '.repeat(3 * MB)}`, 'No element starts within the limit'],
])('%s past its limit is refused', async (_, content, message) => {
  await expect(readContent(content())).rejects.toThrow(message);
});

test('a named file that is no corpus is refused before any block is read', async () => {
  const texts = Array.from({ length: 20 }, () => fileOf(SAMPLES.text));
  await expect(openCorpus([texts[0], fileOf('%PDF-1.4'), ...texts])).rejects.toThrow('a PDF file');
});

test('a large JSON file with text somewhere inside it is no corpus', async () => {
  const result = JSON.stringify({ classes: [{ text: documentOf(1).repeat(400) }] });
  await expect(readContent(result)).rejects.toThrow('JSON other than JSON Lines');
});
