import { expect, test } from 'vitest';
import { readMatrix } from '../../src/io/tables/read.ts';
import { fileOf } from './files.ts';

test.each([
  ['verb,n,nr\nfreuen,3,90\nlaufen,80,1\n', ['n', 'nr']],
  ['nr,verb,n\n1,freuen,3\n2,laufen,80\n', ['n']],
  ['verb,Nr.,n\nfreuen,1,3\nlaufen,2,80\n', ['n']],
])('the reflexive frame is told from row numbers in %j', async (text, features) => {
  expect((await readMatrix(fileOf(text, 'frames.csv'))).features).toEqual(features);
});
