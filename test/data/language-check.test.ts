import { expect, test } from 'vitest';
import { weightOf } from '../../src/corpus/block.ts';
import { openCorpus } from '../../src/corpus/corpus.ts';
import { chooseReading } from '../../src/language/reading.ts';
import { shared } from '../helpers.ts';

/** The share of a shard that the check for `language` lets through. */
async function shareKept(language, shard) {
  const weigh = async (checked) => {
    const corpus = await openCorpus([shared(`data/${shard}.xz`)]);
    let weight = 0;
    for await (const { parts } of corpus.blocks(checked ? await chooseReading(corpus, [{ by: 'test', language }]) : {}))
      for (const part of parts) weight += weightOf(part);
    return weight;
  };
  return (await weigh(true)) / (await weigh(false));
}

test.each([
  ['en', 'de', 'en/corpus/science-01.txt'],
  ['en', 'de', 'en/corpus/fiction-08.txt'],
  ['en', 'de', 'en/corpus/meetings-01.txt'],
  ['de', 'en', 'de/corpus/oldnovels-01.txt'],
  ['de', 'en', 'de/corpus/wikinews-01.txt'],
])('the check keeps nearly all %s, and refuses it as %s: %s', async (language, other, shard) => {
  expect(await shareKept(language, shard)).toBeGreaterThan(0.998);
  await expect(shareKept(other, shard)).rejects.toThrow(/does not look like/);
});
