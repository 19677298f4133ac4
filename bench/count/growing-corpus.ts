import { seededRandom } from '../../src/core/random.ts';

/**
 * How the words of one tag are replaced by invented ones. Their ranks follow a Zipf-Mandelbrot law with no last rank,
 * so their number grows as the corpus's size to the power `HEAPS_EXPONENT`, for ever.
 */
interface Invention {
  readonly share: number;
  /** About how many of the invented words are common. */
  readonly common: number;
}

const HEAPS_EXPONENT = 0.6;
const INVENTIONS: Readonly<Record<string, Invention>> = {
  NOUN: { share: 0.4, common: 1000 },
  PROPN: { share: 0.4, common: 1000 },
  ADJ: { share: 0.2, common: 300 },
  VERB: { share: 0.02, common: 300 },
};

const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

function inventedWord(rank: number): string {
  let word = 'qu';
  for (let rest = rank + 1; rest >= 1; rest = Math.floor(rest / SYLLABLES.length))
    word += SYLLABLES[rest % SYLLABLES.length];
  return word;
}

/** Some whole sentences of CoNLL-U, as Latin-1, cut around the form and lemma of each word that may be replaced. */
interface Template {
  readonly bytes: Buffer;
  readonly words: number;
  readonly gaps: Int32Array;
}

const TAGS = Object.keys(INVENTIONS);
const WORD_LINE = /^(\d+\t)([^\t]*\t[^\t]*)\t([A-Z]+)/gm;
const TEMPLATE_BYTES = 2 ** 20;

function* templatesOf(conllu: Buffer): Iterable<Template> {
  for (let start = 0, end = 0; start < conllu.length; start = end) {
    end = conllu.indexOf('\n\n', start + TEMPLATE_BYTES) + 1 || conllu.length - 1;
    // The comments would no longer fit the words.
    const text = conllu.toString('latin1', start, ++end).replace(/^#.*\n/gm, '');
    const lines = [...text.matchAll(WORD_LINE)];
    const gaps = lines.flatMap(({ index, 1: id, 2: word, 3: tag }) =>
      tag in INVENTIONS ? [index + id.length, index + id.length + word.length, TAGS.indexOf(tag)] : [],
    );
    yield { bytes: Buffer.from(text, 'latin1'), words: lines.length, gaps: Int32Array.from(gaps) };
  }
}

/** Goes round a parsed text until it has given `size` words, each time with other words invented. */
export function* growingCorpus(conllu: Buffer, size: number): Iterable<Uint8Array> {
  const templates = [...templatesOf(conllu)];
  const random = seededRandom(1);
  for (let given = 0, turn = 0; given < size; turn++) {
    const { bytes, words, gaps } = templates[turn % templates.length];
    const output = Buffer.allocUnsafe(2 * bytes.length);
    let [read, written] = [0, 0];
    for (let at = 0; at < gaps.length; at += 3) {
      const { share, common } = INVENTIONS[TAGS[gaps[at + 2]]];
      if (random() >= share) continue;
      const word = inventedWord(Math.floor(common * ((1 - random()) ** (-HEAPS_EXPONENT / (1 - HEAPS_EXPONENT)) - 1)));
      written += bytes.copy(output, written, read, gaps[at]);
      written += output.write(`${word}\t${word}`, written);
      read = gaps[at + 1];
    }
    yield output.subarray(0, written + bytes.copy(output, written, read));
    given += words;
  }
}
