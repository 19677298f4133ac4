import { type Arena, type ArenaRows, ONE, rowAt, VALUE_BYTES } from './arena.ts';

/** Words that the network reads at once, and so the longest sentence that it finds. */
export const WINDOW = 512;
/** Stands for a word that is not there, such as the top of an empty stack. Its rows stay zero. */
export const NOTHING = WINDOW;
export const SPELLING_WIDTH = 64;
export const VECTOR_WIDTH = 48;
/** The two words on top of the stack and the first of the buffer. */
const SLOTS = 3;
/** More than any spelling has. */
const MOST_FEATURES = 128;
/** A vector's values are eighths. */
const VECTOR_STEP = ONE / 8;

/** Each width is a multiple of 16, and 32 or more. */
export interface NetworkSize {
  readonly layers: number;
  /** Of each direction of each LSTM. */
  readonly units: number;
  readonly taggerWidth: number;
  readonly attacherWidth: number;
}

/** Weights, inputs by outputs, with a copy in the order that is multiplied. */
export interface DenseLayer {
  readonly weights: ArenaRows;
  readonly packed: number;
}

export interface Layer {
  /** Where its gates start in a word's row of `sums`. */
  readonly gates: number;
  readonly directions: readonly DenseLayer[];
  readonly cells: ArenaRows;
  readonly states: ArenaRows;
  /** From its states to the gates of the next layer or, from the last, to the tagger and the attacher. */
  readonly onward: DenseLayer;
}

/**
 * Reads words in context with a bidirectional LSTM. Whatever depends on a word's form alone is one row of `sums`, which
 * a parser works out once for each type; the layers then add the context to that row.
 */
export class Encoder {
  /** A row for each feature of a spelling. */
  readonly spellings: ArenaRows;
  /** For each word, the sum of its spelling's rows and then its vector. The first value is 1, for the biases. */
  readonly inputs: ArenaRows;
  /** For each word: the gates of each layer, its part in the tagger, and its part in each slot of the attacher. */
  readonly sums: ArenaRows;
  readonly entry: DenseLayer;
  readonly layers: readonly Layer[];
  /** Where the tagger's part starts in a row of `sums`. */
  readonly forTagger: number;
  readonly forAttacher: number;
  readonly denses: DenseLayer[] = [];
  readonly #listed: number;

  constructor(
    readonly arena: Arena,
    readonly size: NetworkSize,
    features: number,
  ) {
    const { layers, units, taggerWidth, attacherWidth } = size;
    const gates = 6 * units;
    const heads = taggerWidth + SLOTS * attacherWidth;
    this.spellings = arena.learnedRows(features, SPELLING_WIDTH);
    this.inputs = arena.rows(WINDOW, SPELLING_WIDTH + VECTOR_WIDTH);
    this.sums = arena.rows(WINDOW + 1, layers * gates + heads);
    this.entry = this.#dense(this.inputs.width, this.sums.width);
    this.layers = Array.from({ length: layers }, (_, layer) => ({
      gates: layer * gates * VALUE_BYTES,
      directions: [this.#dense(units, 3 * units), this.#dense(units, 3 * units)],
      cells: arena.rows(WINDOW, 2 * units),
      states: arena.rows(WINDOW, 2 * units),
      onward: this.#dense(2 * units, layer < layers - 1 ? gates : heads),
    }));
    this.forTagger = layers * gates * VALUE_BYTES;
    this.forAttacher = this.forTagger + taggerWidth * VALUE_BYTES;
    this.#listed = arena.reserve(MOST_FEATURES * 4);
  }

  #dense(inputs: number, outputs: number): DenseLayer {
    const dense = {
      weights: this.arena.learnedRows(inputs, outputs),
      packed: this.arena.rows(inputs, outputs).at,
    };
    this.denses.push(dense);
    return dense;
  }

  /** To be called whenever the weights have changed. */
  pack(): void {
    for (const { packed, weights } of this.denses)
      this.arena.kernels.pack(packed, weights.at, weights.count, weights.width);
  }

  /** The address of a list of some rows of `spellings`, which lasts until the next call. */
  listSpellings(features: readonly number[]): number {
    const { integers } = this.arena;
    for (let i = 0; i < features.length; i++) integers[(this.#listed >> 2) + i] = rowAt(this.spellings, features[i]);
    return this.#listed;
  }

  /** Fills a word's row of `inputs`. */
  describe(word: number, features: readonly number[], vector: Int8Array | undefined): void {
    const { kernels, values } = this.arena;
    const at = rowAt(this.inputs, word);
    kernels.sumRows(at, SPELLING_WIDTH, this.listSpellings(features), features.length, -(2 ** 15));
    for (let i = 0; i < VECTOR_WIDTH; i++)
      values[(at >> 1) + SPELLING_WIDTH + i] = vector ? vector[i] * VECTOR_STEP : 0;
  }

  /** From `inputs` to `sums`. */
  enter(first: number, words: number): void {
    const { inputs, sums } = this;
    const { values } = this.arena;
    for (let word = first; word < first + words; word++) values[rowAt(inputs, word) >> 1] = ONE;
    values.fill(0, rowAt(sums, first) >> 1, rowAt(sums, first + words) >> 1);
    this.#addThrough(this.entry, rowAt(inputs, first), rowAt(sums, first), words);
  }

  #addThrough({ packed, weights }: DenseLayer, from: number, to: number, words: number): void {
    this.arena.kernels.affine(to, this.sums.stride, from, words, packed, weights.count, weights.width);
  }

  /** Where one direction of a layer starts, and the strides that it goes by: the first arguments of its kernels. */
  track(layer: Layer, direction: number, words: number): Track {
    const half = direction * this.size.units * VALUE_BYTES;
    const first = direction === 0 ? 0 : words - 1;
    const sign = direction === 0 ? 1 : -1;
    return [
      rowAt(layer.states, first) + half,
      rowAt(layer.cells, first) + half,
      sign * layer.states.stride,
      rowAt(this.sums, first) + layer.gates + 3 * half,
      sign * this.sums.stride,
      words,
    ];
  }

  /** Where a layer's `onward` adds to the first word's sums. */
  onwardAt(layer: Layer): number {
    return this.sums.at + layer.gates + 6 * this.size.units * VALUE_BYTES;
  }

  /** Adds their context to the words' sums. In training, `dropOut` gives the address of a thinned copy of the states. */
  read(words: number, dropOut?: (layer: Layer) => number): void {
    for (const layer of this.layers) {
      layer.directions.forEach(({ packed }, direction) => {
        this.arena.kernels.recur(...this.track(layer, direction, words), packed, this.size.units);
      });
      this.#addThrough(layer.onward, dropOut ? dropOut(layer) : layer.states.at, this.onwardAt(layer), words);
    }
  }
}

type Track = [state: number, cell: number, stride: number, gates: number, gateStride: number, words: number];
