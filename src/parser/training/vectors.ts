import { type Random, shuffled } from '../../core/random.ts';
import { Arena, rowAt } from '../network/arena.ts';
import { VECTOR_WIDTH } from '../network/encoder.ts';
import type { VectorTable } from '../word-vectors.ts';
import type { LongComputation } from './work.ts';

const MOST_WORDS = 80_000;
const FEWEST_USES = 5;
const MOST_CONTEXTS = 12_000;
/** Each place beside a word has its own contexts, which makes the vectors syntactic (Ling et al. 2015). */
const PLACES = [-2, -1, 1, 2];
const NEGATIVES = 4;
const EPOCHS = 2;
const RATE = 0.04;
/** A word is skipped now and then once it makes up more than this share of the corpus. */
const COMMON = 1e-5;
const NOISE_SIZE = 1 << 20;
const STRETCH = 5000;
/** The typical size of a stored value. Few distinct values compress well. */
const SPREAD = 4;

/** A corpus as numbers, one for each key. */
export interface NumberedCorpus {
  readonly words: Int32Array;
  readonly keyHashes: readonly number[];
}

/** A long random run of contexts, in which rare ones are less rare than in text. */
function noiseOf(counts: readonly number[], random: Random): Uint16Array {
  const weights = counts.map((count) => count ** 0.75);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const noise = new Uint16Array(NOISE_SIZE);
  for (let at = 0, context = 0, reached = weights[0]; at < NOISE_SIZE; at++) {
    while (reached < (total * at) / NOISE_SIZE) reached += weights[++context];
    const other = Math.floor(random() * (at + 1));
    noise[at] = noise[other];
    noise[other] = context;
  }
  return noise;
}

/** Centred, and each of the same length. */
function standardised(values: Float32Array): Int8Array {
  const mean = new Float64Array(VECTOR_WIDTH);
  for (let i = 0; i < values.length; i++) mean[i % VECTOR_WIDTH] += (values[i] * VECTOR_WIDTH) / values.length;
  const stored = new Int8Array(values.length);
  for (let at = 0; at < values.length; at += VECTOR_WIDTH) {
    const vector = values.subarray(at, at + VECTOR_WIDTH).map((value, i) => value - mean[i]);
    const scale = (SPREAD * Math.sqrt(VECTOR_WIDTH)) / Math.hypot(...vector);
    stored.set(
      vector.map((value) => Math.round(value * scale)),
      at,
    );
  }
  return stored;
}

/** Skip-gram with negative sampling. */
export function* learnVectors({ words, keyHashes }: NumberedCorpus, random: Random): LongComputation<VectorTable> {
  const uses = new Int32Array(keyHashes.length);
  for (let i = 0; i < words.length; i++) uses[words[i]]++;
  const kept = [...uses.keys()]
    .filter((key) => uses[key] >= FEWEST_USES)
    .sort((a, b) => uses[b] - uses[a])
    .slice(0, MOST_WORDS);
  const ranks = new Int32Array(keyHashes.length).fill(MOST_WORDS);
  for (const [rank, key] of kept.entries()) ranks[key] = rank;
  const counts = kept.map((key) => uses[key]);
  const chances = Float64Array.from(counts, (count) => Math.min(1, Math.sqrt((COMMON * words.length) / count)));
  const credit = new Float64Array(kept.length);
  const noise = noiseOf(counts.slice(0, MOST_CONTEXTS), random);

  const arena = new Arena();
  // A float takes the room of two values.
  const vectors = arena.rows(kept.length, 2 * VECTOR_WIDTH);
  const contexts = arena.rows(PLACES.length * MOST_CONTEXTS, 2 * VECTOR_WIDTH);
  const list = arena.list(new Array(1 + NEGATIVES).fill(0));
  const scratch = arena.reserve(64);
  const { integers, kernels } = arena;
  const values = new Float32Array(integers.buffer, vectors.at, kept.length * VECTOR_WIDTH);
  for (let i = 0; i < values.length; i++) values[i] = (random() - 0.5) / 8;

  let drawn = 0;
  const learnFrom = (first: number, end: number, rate: number): void => {
    for (let at = first; at < end; at++) {
      const word = ranks[words[at]];
      if (word === MOST_WORDS) continue;
      credit[word] += chances[word];
      if (credit[word] < 1) continue;
      credit[word]--;
      for (let place = 0; place < PLACES.length; place++) {
        const context = ranks[words[at + PLACES[place]]];
        if (context >= MOST_CONTEXTS) continue;
        integers[list.at >> 2] = rowAt(contexts, place * MOST_CONTEXTS + context);
        for (let i = 1; i <= NEGATIVES; i++) {
          drawn = (drawn + 1) % NOISE_SIZE;
          integers[(list.at >> 2) + i] = rowAt(contexts, place * MOST_CONTEXTS + noise[drawn]);
        }
        kernels.contrast(rowAt(vectors, word), VECTOR_WIDTH, list.at, list.count, rate, scratch);
      }
    }
  };
  // Stretches come in random order, or the last genre of the corpus would have the last word.
  const firsts = Array.from({ length: Math.ceil(words.length / STRETCH) }, (_, i) => 2 + i * STRETCH);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [i, first] of shuffled(firsts, random).entries()) {
      const share = (epoch + i / firsts.length) / EPOCHS;
      learnFrom(first, Math.min(first + STRETCH, words.length - 2), RATE * (1 - share));
      yield { done: share * EPOCHS * words.length, share };
    }
  }
  return { words: Int32Array.from(kept, (key) => keyHashes[key]), values: standardised(values) };
}
