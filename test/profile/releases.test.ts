import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { merge } from '../../src/api/merge.ts';
import { packageFile } from '../../src/core/package-files.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder } from '../helpers.ts';

// Counted from farm.txt by the first release. It is never made again: every later release must open it.
const FORMAT_1 = join(import.meta.dirname, 'fixtures/format-1.parquet');

test('a profile of the first release opens, with its counts and sentences', async () => {
  const reader = await openSource([FORMAT_1]);
  expect(reader.info).toMatchObject({ language: 'en', parser: 'en', sources: ['farm.txt'], words: 45, sentences: 5 });
  const { uses, roles, role, words, word } = await reader.counts(['load']);
  expect([...uses]).toEqual([3]);
  expect([...word].filter((_, row) => roles[role[row]].slot === 'object').map((id) => words[id])).toEqual([
    'cart',
    'hay',
    'sack',
  ]);
  expect(await reader.examples(['load'])).toContainEqual({
    verb: 'load',
    frame: 'nap:with',
    text: 'The farmer loaded the cart with hay.',
    marks: expect.arrayContaining([{ slot: 'object', word: 'cart', tag: 'noun', start: 22, end: 26 }]),
    file: 'farm.txt',
    document: '1',
  });
});

test('a profile of the first release merges, and its copy is left out', async () => {
  const summary = await merge([FORMAT_1, FORMAT_1], { out: join(scratchFolder(), 'twice') });
  expect(summary).toMatchObject({ words: 45, uses: 6, hasExamples: true });
});

test.each(['en', 'de'])(
  'the built-in profile of %s is small, and holds no sentence and no path of a machine',
  async (language) => {
    const { info } = await openSource([], { language });
    expect(info).toMatchObject({ language, hasExamples: false, minUses: 20 });
    for (const source of info.sources) expect(source).toMatch(new RegExp(`^${language}/corpus`));
    expect(statSync(packageFile(`models/${language}.parquet`)).size).toBeLessThan(9e6);
  },
);
