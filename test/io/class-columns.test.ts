import { expect, test } from 'vitest';
import { readMatrix } from '../../src/io/tables/read.ts';
import { fixture } from '../corpus/documents.ts';
import { fileOf } from './files.ts';

test('a column of classes is no feature, and a warning says so', async () => {
  const warnings: string[] = [];
  const { features } = await readMatrix(fixture('class-column.csv'), { warn: (message) => warnings.push(message) });
  expect(features).toEqual(['transitive', 'passive']);
  expect(warnings).toEqual([expect.stringContaining('"class" as classes or ids')]);
});

test.each(['Levin class', 'class_id', 'Klasse', 'cluster', 'gold', 'label', 'ID', 'verb_id'])(
  'nor is one headed %s',
  async (heading) => {
    const { features } = await readMatrix(fileOf(`verb,na,${heading},object:class\nload,1,9,0\nrun,0,51,2\n`));
    expect(features).toEqual(['na', 'object:class']);
  },
);
