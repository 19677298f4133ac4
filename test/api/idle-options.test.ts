import { expect, test } from 'vitest';
import { discover, experiment } from '../../src/index.ts';
import { visited } from '../corpus/documents.ts';
import { fileOf } from '../io/files.ts';

async function warningsOf(job) {
  const warnings: string[] = [];
  await job((message) => warnings.push(message));
  return warnings;
}

test.each([
  ['She left.\n', 1],
  ['id,speech\n1,She left.\n', 0],
  ['{"speech": "She left."}\n', 0],
])('a column of text needs a table to be in: %j', async (content, length) => {
  const warnings = await warningsOf((warn) => visited(fileOf(content), { textColumn: 'speech', warn }));
  expect(warnings).toEqual(Array(length).fill(expect.stringMatching(/^`textColumn` has no effect on /)));
});

test('a spec that is only printed goes to no folder', async () => {
  const warnings = await warningsOf((warn) => experiment('stevenson-joanis', { print: true, out: 'results', warn }));
  expect(warnings).toEqual([expect.stringMatching(/^`out` has no effect/)]);
});

test.each([{ algorithm: 'random', linkage: 'single' }, { oracle: { a: ['load'], b: ['walk'] } }])(
  'discover refuses what no step of a paper would read: %j',
  async (options) => {
    await expect(discover([], { method: 'schulte-im-walde', k: 2, ...options })).rejects.toThrow('has no effect');
  },
);
