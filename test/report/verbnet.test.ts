import { expect, test } from 'vitest';
import { readClassification } from '../../src/io/tables/read.ts';
import { verbNetFiles } from '../../src/report/exports/verbnet.ts';
import { zipped } from '../../src/report/exports/zip.ts';
import { fileOf } from '../io/files.ts';
import { AWKWARD, overviewWith } from './findings.ts';

const archiveOf = (files) => zipped(Object.fromEntries(files.map(({ name, content }) => [name, Buffer.from(content)])));

test('classes come back from VerbNet’s files with their names', async () => {
  const classes = [...AWKWARD, ['hören, "sehen" ?> --', ['hören']]];
  expect(await readClassification(fileOf(archiveOf(verbNetFiles(overviewWith(classes)))))).toEqual(new Map(classes));
});

test('a class whose ID was edited goes by the new ID', async () => {
  const [{ content }] = verbNetFiles(overviewWith([['run, walk', ['run']]]));
  const edited = content.replace('<VNCLASS ID="run_walk"', '<VNCLASS ID="run-51.3"');
  expect([...(await readClassification(fileOf(edited))).keys()]).toEqual(['run-51.3']);
});

test('an archive says that it comes from Unix, so that unzip keeps the umlauts in its names', () => {
  const bytes = Buffer.from(archiveOf([{ name: 'hören.xml', content: '' }]));
  expect(bytes[bytes.indexOf('PK\x01\x02') + 5]).toBe(3);
});
