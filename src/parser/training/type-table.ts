import type { Random } from '../../core/random.ts';
import { HashIndex, hashText } from '../hashing.ts';
import type { Knowledge } from '../knowledge.ts';
import { UNKNOWN_SPACING } from '../text/spans.ts';
import { keyOf, spellingFeatures } from '../text/word-key.ts';
import { WordVectors } from '../word-vectors.ts';
import { Counter } from './counts.ts';
import type { EncodedSentence, TagInventory } from './examples.ts';

const MOST_FEATURES = 24_000;
/** A feature seen this often is hidden half the time, so that the network learns to read words that it has not seen. */
const HALF_HIDDEN = 3;
const HIDDEN = 0.05;

export interface TypeFeatures {
  readonly rows: readonly number[];
  readonly vector: Int8Array | undefined;
  readonly commonWord: number;
}

/** Chooses the features of spellings that get rows, and describes each type of some examples by them. */
export class TypeTable {
  readonly features: Int32Array;
  readonly #chancesOfHiding: readonly number[];
  readonly #descriptions: readonly TypeFeatures[];
  readonly #unspaced: readonly number[];

  constructor(
    inventory: TagInventory,
    examples: readonly EncodedSentence[],
    known: Pick<Knowledge, 'vectors' | 'commonWords'>,
  ) {
    const uses = new Counter<number>();
    for (const { types } of examples) for (const type of types) uses.add(type);
    this.#unspaced = inventory.types.map(({ form }) => inventory.typeOf(form, UNKNOWN_SPACING));
    const keys = inventory.types.map(({ form }) => keyOf(form));
    const hashes = inventory.types.map(({ form, spacing }, type) => spellingFeatures(form, keys[type], spacing));
    const counts = new Counter<number>();
    for (const [type, count] of uses) for (const hash of hashes[type]) counts.add(hash, count);
    const kept = counts.ranked(2).slice(0, MOST_FEATURES);
    this.features = Int32Array.from(kept);
    this.#chancesOfHiding = kept.map((hash) => HIDDEN + HALF_HIDDEN / (HALF_HIDDEN + counts.of(hash)));

    const index = new HashIndex(this.features);
    const vectors = new WordVectors(known.vectors);
    const ranks = new Map(known.commonWords.map(([key], rank) => [key, rank + 1]));
    this.#descriptions = keys.map((key, type) => ({
      rows: index.findAll(hashes[type]),
      vector: vectors.of(hashText(key)),
      commonWord: ranks.get(key) ?? 0,
    }));
  }

  /** A type's description, with parts of it hidden at random. */
  draw(type: number, unspaced: boolean, random: Random): TypeFeatures {
    const { rows, vector, commonWord } = this.#descriptions[unspaced ? this.#unspaced[type] : type];
    return {
      rows: rows.filter((row) => random() >= this.#chancesOfHiding[row]),
      vector: random() < HIDDEN ? undefined : vector,
      commonWord,
    };
  }
}
