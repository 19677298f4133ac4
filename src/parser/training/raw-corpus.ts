import type { Random } from '../../core/random.ts';
import type { Block } from '../../corpus/block.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { Tokeniser, type TokeniserRules } from '../text/tokeniser.ts';
import { WordTypes } from '../text/word-types.ts';
import { placeIn } from './counts.ts';
import type { NumberedCorpus } from './vectors.ts';

/** More would teach little, and fill the memory. */
const MOST_WORDS = 80_000_000;
const SAMPLED_PARAGRAPHS = 200_000;
/** Shorter lines are mostly headings, and longer ones would crowd out the rest. */
const SAMPLED_LENGTHS = [25, 2000];

export interface RawCorpus extends NumberedCorpus {
  /** Paragraphs from all over it. */
  readonly sample: readonly string[];
}

export async function readRawCorpus(
  blocks: AsyncIterable<Block>,
  rules: TokeniserRules,
  random: Random,
  onProgress: (words: number) => void,
): Promise<RawCorpus> {
  const types = new WordTypes(new Vocabulary());
  const tokeniser = new Tokeniser(rules, types);
  const words = new Int32Array(MOST_WORDS);
  const numbers = new Map<number, number>();
  const sample: string[] = [];
  let [length, offered] = [0, 0];
  const add = (form: number): void => {
    words[length++] = placeIn(numbers, types.key(form));
  };
  for await (const { parts } of blocks) {
    for (const paragraph of parts.flatMap((part) => (part.kind === 'text' ? part.paragraphs : []))) {
      for (let from = 0, finished = false; !finished; from = tokeniser.words.end[tokeniser.words.length - 1]) {
        finished = tokeniser.read(paragraph, from);
        for (let word = 0; word < tokeniser.words.length; word++) add(tokeniser.words.form[word]);
      }
      // The empty form marks where a paragraph ends.
      add(0);
      if (paragraph.length < SAMPLED_LENGTHS[0] || paragraph.length > SAMPLED_LENGTHS[1]) continue;
      const place = offered++ < SAMPLED_PARAGRAPHS ? sample.length : Math.floor(random() * offered);
      // A slice would keep its whole block of text alive.
      if (place < SAMPLED_PARAGRAPHS) sample[place] = structuredClone(paragraph);
    }
    onProgress(length);
    if (length >= MOST_WORDS) break;
  }
  return { words: words.subarray(0, length), keyHashes: [...numbers.keys()], sample };
}
