import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package-files.ts';
import { count } from '../../src/index.ts';
import { openSource } from '../../src/profile/source.ts';
import { scratchFolder, shared } from '../helpers.ts';

test.each([
  ['en', 'en/treebanks/en_ewt-ud-train'],
  ['de', 'de/treebanks/de_gsd-ud-test'],
  ['fr', 'other/fr_sequoia-ud-train'],
  ['fi', 'other/fi_tdt-ud-test'],
])('a treebank (%s) keeps all its verbs', async (language, treebank) => {
  const out = join(scratchFolder(), 'profile.parquet');
  const { verbs, merged, setAside } = await count([shared(`data/${treebank}.conllu.xz`)], { language, out });
  expect(verbs).toBeGreaterThan(500);
  expect([merged, setAside]).toEqual([0, []]);
});

test('science text loses the nouns that were taken for verbs, and keeps verbs that are only ever passive', async () => {
  const reader = await openSource([shared('data/en/corpus/science-01.txt.xz')]);
  const present = (verbs) => verbs.split(' ').filter((verb) => reader.verbOf(verb) === verb);
  expect(present('collagen diabetes biase')).toEqual([]);
  expect(present('dissolve embed anesthetize sonicate bias')).toHaveLength(5);
}, 120_000);

// One shard is too small to show that nouns end in -s, so this takes the whole corpus's judgement.
test('a noun that was taken for a verb is set aside with its plural', async () => {
  const { lemmas } = await openSource([packageFile('models/en.parquet')]);
  const { reason, forms } = lemmas.setAside.find(({ verb }) => verb === 'subunit');
  expect(reason).toBe('non-verb');
  expect(forms).toContain('subunits');
});
