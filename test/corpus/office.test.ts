import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fileOf, folderOf, fuzz } from '../io/files.ts';
import { fixture, visited } from './documents.ts';
import { read, readContent } from './reading.ts';

// LibreOffice made the three documents from these sentences: hyphenated, on small pages with a running head, page
// numbers and footnotes. Chromium printed the scan from a picture of one page.
const SENTENCES = [
  'The old farmer and his youngest daughter loaded the extraordinarily cumbersome wagon with hay before the thunderstorm.',
  'Their well-known neighbour misunderstood the instructions and transported seventeen uncomfortable passengers to Manchester.',
  'Afterwards everybody congratulated the schoolteacher, who had photographed the international demonstration.',
  'Nobody remembered why the administration had discontinued the agricultural exhibition.',
];
const BODY = SENTENCES.map((_, i) => [...SENTENCES.slice(i), ...SENTENCES.slice(0, i)].join(' '));
const NOTE = 'The clerk recorded the weight.';
const bytesOf = (name: string) => readFileSync(fixture(name));

test('a Word document gives its paragraphs and then its notes', async () => {
  expect((await read(fixture('harvest.docx'))).texts).toEqual([
    'The Harvest',
    ...BODY,
    'She sold the eggs.',
    ...Array(4).fill(NOTE),
  ]);
});

test.each(['harvest.pdf', 'columns.pdf'])('%s gives whole sentences, without what the margins hold', async (name) => {
  const items = await visited(fixture(name));
  expect(items[0]).toMatchObject({ text: 'The Harvest', number: 1, fields: { title: 'The Harvest' } });
  const text = items
    .slice(1)
    .map(({ text }) => text)
    .join('\n');
  expect(text.replace(/\.\n/g, '. ')).toBe([...BODY, 'She sold the eggs.', ...Array(4).fill(NOTE)].join(' '));
});

test('documents are read inside archives', async () => {
  const archive = zipSync({
    'a.docx': bytesOf('harvest.docx'),
    'b.pdf.gz': gzipSync(bytesOf('harvest.pdf')),
    'c.html': Buffer.from('<html><p>She sold the eggs.'),
  });
  const { texts, warnings } = await readContent(archive);
  expect(texts.filter((text) => text.endsWith('She sold the eggs.'))).toHaveLength(3);
  expect(warnings.join()).not.toContain('Skipped');
});

test('a scan is refused, and in a folder it is skipped and named', async () => {
  await expect(read(fixture('scan.pdf'))).rejects.toThrow(/a scan.*OCR/);
  const { warnings } = await read(folderOf({ 'a.txt': 'She left.', 'b.pdf': bytesOf('scan.pdf') }));
  expect(warnings).toEqual([expect.stringMatching(/b\.pdf: it is a scan/)]);
});

describe("a PDF's streams", () => {
  const packed = deflateSync(Buffer.alloc(40 * 2 ** 20, ' '), { level: 9 });
  const withStream = (dictionary: string, stream: Buffer) =>
    Buffer.concat([
      bytesOf('harvest.pdf'),
      Buffer.from(`99 0 obj\n<<${dictionary}/Length ${stream.length}>>\nstream\r\n`),
      stream,
      Buffer.from('\nendstream\nendobj\n'),
    ]);

  test('may not unpack without bounds', async () => {
    const pdf = withStream('/Filter[/FlateDecode/FlateDecode]', deflateSync(packed));
    await expect(readContent(pdf)).rejects.toThrow(/This PDF unpacks to more than \d+ MB/);
  });

  test('may be images of any size', async () => {
    const pdf = withStream('/Subtype /Image/Filter[/FlateDecode/FlateDecode]', deflateSync(packed));
    expect((await readContent(pdf)).texts[0]).toBe('The Harvest');
  });
});

test('damaged documents are refused as such', async () => {
  await expect(readContent(bytesOf('harvest.pdf').subarray(0, 9000))).rejects.toThrow('cut off or damaged');
  const members = { ...unzipSync(bytesOf('harvest.docx')), 'word/document.xml': Buffer.from('<w:doc') };
  await expect(readContent(zipSync(members))).rejects.toThrow('a damaged Word document');
});

test('a Word document that unpacks past the limit is refused before it is unpacked', async () => {
  const bytes = Buffer.from(zipSync({ 'word/document.xml': Buffer.from('<a/>') }));
  bytes.writeUInt32LE(2 ** 30, bytes.indexOf('PK\x01\x02') + 24);
  await expect(readContent(bytes)).rejects.toThrow('limit of 256 MB');
});

test.each(['harvest.docx', 'harvest.pdf'])('a mutated %s gives text or our own error', (name) =>
  fuzz(bytesOf(name), read, 12),
);

describe('a web page', () => {
  const PAGE = `<!DOCTYPE html>
<html><head><title>Hay &amp; straw</title><meta name="author" content="A. M&uuml;ller"><style>p { color: red }</style>
<script>let a = "<p>No text</p>";</script></head><body>
\t<nav><a href="/">Home</a></nav>
\t<h1>The harvest</h1>
\t<p>She <b>lo</b>aded the <a href="truck.html">truck</a>
\twith&nbsp;hay.<sup><a href="#n1">[1]</a></sup><img src="a.png" alt="A truck"></p>
\t<ul><li>He ate<li>They drank</ul><table><tr><td>We ran<td>You sat</table>
\t<footer>All rights reserved.</footer></body></html>`;

  test('gives the text that a reader sees, and its title and author', async () => {
    const items = await visited(fileOf(PAGE));
    expect(items.map(({ text }) => text)).toEqual([
      'The harvest',
      'She loaded the truck with hay.',
      'He ate',
      'They drank',
      'We ran',
      'You sat',
    ]);
    expect(items[0].fields).toEqual({ title: 'Hay & straw', author: 'A. Müller' });
  });

  test('may be a fragment', async () => {
    expect((await readContent('<p>She left.</p>\n<p>He came.</p>')).texts).toEqual(['She left.', 'He came.']);
  });

  test('is refused in an encoding that we do not read, or nested without end', async () => {
    await expect(readContent('<html><meta charset="koi8-r"><p>a')).rejects.toThrow('the encoding koi8-r');
    await expect(readContent(`<html>${'<div>'.repeat(20_000)}a`)).rejects.toThrow('nested too deeply');
  });

  test('gives text or our own error when mutated', () => fuzz(Buffer.from(PAGE), read));
});

test('our own reports and tables in a folder are no corpus', async () => {
  const { texts, warnings } = await read(
    folderOf({
      'a.txt': 'She left.',
      'report.html':
        '<!doctype html>\n<html lang="en">\n<meta name="generator" content="Verbarium">\n<p>These verbs move.',
      'classes.csv': 'verb,class,confidence,uses,note\nleave,Motion,0.9,12,It moves.\n',
      'uses.csv': 'document,sentence,start,end,verb,frame\n1,She left the room.,4,8,leave,na\n',
    }),
  );
  expect(texts).toEqual(['She left.']);
  expect(warnings.join('\n')).toMatch(
    /classes\.csv.*\n.*report\.html: it is a report.*\n.*uses\.csv: it is a table of results/,
  );
});
