import { expect, test } from 'vitest';
import { clusterFile } from '../../src/api/cluster.ts';
import { readMatrix } from '../../src/io/tables/read.ts';
import { fixture } from '../corpus/documents.ts';
import { fileOf } from './files.ts';

test('a column of classes is no feature, and a warning says so', async () => {
  const warnings: string[] = [];
  const { features } = await readMatrix(fixture('class-column.csv'), { warn: (message) => warnings.push(message) });
  expect(features).toEqual(['transitive', 'passive']);
  expect(warnings).toEqual([expect.stringContaining('"class" as classes or ids')]);
});

test.each([
  'Levin class',
  'class_id',
  'Klasse',
  'cluster',
  'gold',
  'label',
  'ID',
  'verb_id',
  'goldClass',
  'Gold standard',
  'Levin',
  'VerbNet',
])('nor is one headed %s', async (heading) => {
  const { features } = await readMatrix(fileOf(`verb,na,${heading},object:class\nload,1,9,0\nrun,0,51,2\n`));
  expect(features).toEqual(['na', 'object:class']);
});

test('under any other heading, a feature that restates the gold classes is named', async () => {
  const warnings: string[] = [];
  const table = fileOf('verb,na,Beth\nload,1,9.7\nspray,2,9.7\nwalk,1,51.3\nrun,3,51.3\n');
  const gold = { a: ['load', 'spray'], b: ['walk', 'run'] };
  await clusterFile(table, { k: 2, gold, warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining('a value of its own in "Beth".')]);
});
