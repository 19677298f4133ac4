import type { Vocabulary } from '../corpus/vocabulary.ts';
import { HashIndex, hashText } from './hashing.ts';
import type { Knowledge } from './knowledge.ts';
import { type ArenaRows, rowAt } from './network/arena.ts';
import type { Network } from './network/network.ts';
import { keyOf, spellingFeatures } from './text/word-key.ts';
import type { WordVectors } from './word-vectors.ts';

const SLOTS = 1 << 16;
const MOST_CREDIT = 3;

/**
 * Keeps the part of the network's work that depends on a word's form alone, which is more than half. A form has one
 * slot, by its id. One that is in use holds it against a few newcomers, so the size can be fixed.
 */
export class WordCache {
  readonly #owners = new Int32Array(SLOTS).fill(-1);
  readonly #commonWord = new Uint8Array(SLOTS);
  readonly #credit = new Uint8Array(SLOTS);
  readonly #kept: ArenaRows;
  readonly #features: HashIndex;
  readonly #ranks: ReadonlyMap<string, number>;

  constructor(
    { layout, commonWords }: Knowledge,
    private readonly network: Network,
    private readonly vectors: WordVectors,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#kept = network.arena.rows(SLOTS, network.encoder.sums.width);
    this.#features = new HashIndex(layout.features);
    this.#ranks = new Map(commonWords.map(([key], rank) => [key, rank + 1]));
  }

  /** Puts a form at a place in the network's window. */
  enter(word: number, form: number, spacing: number): void {
    const { arena, encoder, attacher } = this.network;
    const slot = (form + spacing * 6007) & (SLOTS - 1);
    const kept = rowAt(this.#kept, slot);
    const sums = rowAt(encoder.sums, word);
    const owner = form * 5 + spacing;
    if (this.#owners[slot] === owner) {
      arena.kernels.copy(sums, kept, encoder.sums.width);
      attacher.commonWord[word] = this.#commonWord[slot];
      this.#credit[slot] = Math.min(this.#credit[slot] + 1, MOST_CREDIT);
      return;
    }
    this.#workOut(word, this.vocabulary.text(form), spacing);
    if (this.#credit[slot] > 0) this.#credit[slot]--;
    else {
      arena.kernels.copy(kept, sums, encoder.sums.width);
      this.#commonWord[slot] = attacher.commonWord[word];
      this.#owners[slot] = owner;
    }
  }

  #workOut(word: number, form: string, spacing: number): void {
    const { encoder, attacher } = this.network;
    const key = keyOf(form);
    const features = this.#features.findAll(spellingFeatures(form, key, spacing));
    encoder.describe(word, features, this.vectors.of(hashText(key)));
    encoder.enter(word, 1);
    attacher.commonWord[word] = this.#ranks.get(key) ?? 0;
  }
}
