import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LetterHash } from '../../src/corpus/screening/letters.ts';
import { distinctProfiles } from '../../src/profile/sources/distinct.ts';
import { scratchFolder, verbarium } from '../helpers.ts';
import { fileOf, folderOf } from '../io/files.ts';
import { madeUpSentences, sameBytes } from './corpus.ts';
import { counting, fixture, merging } from './run.ts';

const [a, b, c] = [1, 2, 3].map((seed) => madeUpSentences(200, seed).join(''));
const english = readFileSync(fixture('english.txt'), 'utf8');

test('a text has the same identity however it is spaced, punctuated, composed or cut', () => {
  const digest = (pieces) => {
    const hash = new LetterHash();
    for (const piece of pieces) hash.add(piece);
    return hash.digest;
  };
  const words = fc.array(fc.stringMatching(/^[a-zäöüß0-9]{1,8}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, fc.constantFrom(' ', '\r\n', ', ', '-', '\t“'), (words, gap) => {
      expect(digest([words.join(gap).normalize('NFD')])).toBe(digest(words));
      expect(digest([...words, 'a'])).not.toBe(digest(words));
    }),
    { seed: 1 },
  );
});

test('a copy in any format is left out and named, but a file that only opens alike is not', async () => {
  const bare = a.replace(/^#.*\n/gm, '').replaceAll('\n', '\r\n');
  const { sentences, warnings } = await counting([folderOf({ a, b: gzipSync(a), c: bare, d: a + b })]);
  expect(sentences).toBe(600);
  expect(warnings).toEqual([expect.stringMatching(/twice: .*b \(repeats .*a\), .*c \(repeats .*a\)\.$/)]);
});

test('texts count once beside the output of parse, even if it joins them', async () => {
  const texts = { 'a.txt': english, 'b.txt': "She didn't sing.\n\nHe can't swim." };
  const { stdout } = verbarium(['parse', folderOf(texts), '--workers', '1']);
  const alone = await counting([folderOf(texts)]);
  const beside = await counting([folderOf({ ...texts, 'all.conllu': stdout })]);
  expect(beside).toMatchObject({ words: alone.words, uses: alone.uses });
  expect(beside.warnings).toEqual([expect.stringMatching(/a\.txt.*b\.txt/)]);
});

test('parts beside their sum, a pruned copy and a profile beside its text all count once', async () => {
  const parts = scratchFolder();
  await counting([fileOf(a)], { out: join(parts, 'a') });
  await counting([fileOf(b)], { out: join(parts, 'b') });
  const all = await merging([parts], { out: join(parts, 'sum') });
  await merging([all.out], { out: join(parts, 'pruned'), minCount: 2 });
  const again = await merging([parts]);
  expect(sameBytes(again.out, all.out)).toBe(true);
  expect(again.warnings).toEqual([expect.stringMatching(/a \(repeats .*sum\)/)]);
  expect(await counting([all.out, fileOf(a), fileOf(c)])).toMatchObject({ sentences: 600 });
  expect(await counting([all.out, fileOf(a)])).toMatchObject({ sentences: 400 });
});

test('profiles that share only some files are refused', async () => {
  const [ab, bc] = [await counting([folderOf({ a, b })]), await counting([folderOf({ b, c })])];
  await expect(merging([ab.out, bc.out])).rejects.toThrow('holds some of the same text');
});

test('profiles of format 1 are told apart by checksum and by the sources that they record', async () => {
  const old = (path, sources, words) => ({ path, checksum: path, info: { sources, words, minCount: 1 } });
  const [x, y] = [old('x', ['/x/corpus'], 10), old('y', ['/y/corpus'], 20)];
  const sum = old('sum', ['/x/corpus', '/y/corpus'], 30);
  expect(distinctProfiles([x, y, { ...x, path: 'copy' }]).distinct).toEqual([x, y]);
  expect(distinctProfiles([x, y, sum]).distinct).toEqual([sum]);
  expect(() => distinctProfiles([sum, old('other', ['/y/corpus', '/z'], 25)])).toThrow('some of the same text');
  const migrated = await merging([fixture('format-1.parquet')]);
  expect((await merging([migrated.out, fixture('format-1.parquet')])).words).toBe(migrated.words);
});

test('documents that repeat within a treebank count, with a warning', async () => {
  const { sentences, warnings } = await counting([
    fileOf([a, b, a].map((text, i) => `# newdoc id = d${i}\n${text}`).join('')),
  ]);
  expect(sentences).toBe(600);
  expect(warnings).toEqual([expect.stringMatching(/^1 document repeats/)]);
});

test('a sum of different parsers, or of two releases of one, comes with a warning', async () => {
  const [text, trees] = [await counting([fileOf(english)]), await counting([fileOf(a)])];
  const warning = [expect.stringContaining('different parsers')];
  expect((await merging([text.out, trees.out])).warnings).toEqual(warning);
  expect((await counting([fileOf(english), trees.out])).warnings).toEqual(warning);
  expect((await merging([text.out, fixture('format-1.parquet')])).warnings).toEqual(warning);
});
