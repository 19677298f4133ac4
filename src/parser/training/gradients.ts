import type { Random } from '../../core/random.ts';
import { type ArenaRows, ONE, type RowList, rowAt, VALUE_BYTES } from '../network/arena.ts';
import { type DenseLayer, type Layer, SPELLING_WIDTH, WINDOW } from '../network/encoder.ts';
import type { Classifier } from '../network/head.ts';
import type { Network } from '../network/network.ts';

const WEIGHT_DECAY = 0.05;
/** A spelling's row is seen seldom, so it takes longer steps. */
const SPELLING_RATE = 1.5;
/** Errors smaller than this are not worth their time, nor are options that trail the best by so much. */
const NEGLIGIBLE = 2e-3;
const HOPELESS = -9;
const MASK_STARTS = 1 << 14;
const MASK_ONE = 1 << 14;

/** A layer's states after dropout, and where their mask starts. */
interface Thinned {
  readonly rows: ArenaRows;
  mask: number;
}

/** Backpropagation through a network, which it starts from random weights. */
export class Gradients {
  readonly #packedBack: ReadonlyMap<DenseLayer, number>;
  readonly #thinned: ReadonlyMap<Layer, Thinned>;
  readonly #masks: ArenaRows;
  readonly #scratch: number;
  readonly #odds: number[] = [];
  readonly #usedSpellings = new Set<number>();
  #inputMask = 0;

  constructor(
    private readonly network: Network,
    dropout: number,
    private readonly random: Random,
  ) {
    const { arena, encoder } = network;
    this.#packedBack = new Map(
      encoder.denses.map((dense) => [dense, arena.rows(dense.weights.width, dense.weights.count).at]),
    );
    this.#thinned = new Map(
      encoder.layers.map((layer) => [layer, { rows: arena.rows(WINDOW, layer.states.width), mask: 0 }]),
    );
    this.#masks = arena.rows(1, MASK_STARTS + WINDOW * Math.max(encoder.inputs.width, 2 * encoder.size.units));
    this.#scratch = arena.rows(3 * WINDOW, encoder.sums.width).at;
    arena.kernels.mirror(arena.size);
    arena.reserve(8 * arena.size);

    const fill = (rows: ArenaRows, draw: () => number): void => arena.view(rows).set(arena.view(rows).map(draw));
    fill(this.#masks, () => (random() < dropout ? 0 : MASK_ONE / (1 - dropout)));
    for (const rows of arena.parameters) {
      const isDense = encoder.denses.some(({ weights }) => weights === rows);
      const range = isDense ? Math.sqrt(2 / rows.count) : 0.08;
      fill(rows, () => ONE * range * (2 * random() - 1));
      arena.kernels.setWeights(rows.at, rows.count * rows.width);
    }
    this.#repack();
  }

  #drawMask(): number {
    return this.#masks.at + VALUE_BYTES * Math.floor(this.random() * MASK_STARTS);
  }

  /** Runs the encoder, with dropout, on the words that have been described. */
  forward(words: number): void {
    const { arena, encoder } = this.network;
    const { inputs } = encoder;
    this.#inputMask = this.#drawMask();
    arena.kernels.thin(inputs.at, inputs.at, this.#inputMask, words * inputs.width);
    encoder.enter(0, words);
    encoder.read(words, (layer) => {
      const thinned = this.#thinned.get(layer) as Thinned;
      thinned.mask = this.#drawMask();
      arena.kernels.thin(thinned.rows.at, layer.states.at, thinned.mask, words * layer.states.width);
      return thinned.rows.at;
    });
  }

  /** Learns that a head should choose one of the right options, by the log of their total probability. */
  correct(head: Classifier, options: RowList, right: number, alsoRight = right): number {
    const { integers, kernels } = this.network.arena;
    const odds = this.#odds;
    const choice = head.choose(options);
    const scores = head.scores >> 2;
    let all = 0;
    let wanted = 0;
    for (let option = 0; option < options.count; option++) {
      const lead = (integers[scores + option] - integers[scores + choice]) / (ONE * ONE);
      odds[option] = lead > HOPELESS ? Math.exp(lead) : NEGLIGIBLE ** 2;
      all += odds[option];
      if (option === right || option === alsoRight) wanted += odds[option];
    }
    for (let option = 0; option < options.count; option++) {
      const error = odds[option] / all - (option === right || option === alsoRight ? odds[option] / wanted : 0);
      if (Math.abs(error) > NEGLIGIBLE)
        kernels.chooseBack(head.hidden, head.width, integers[(options.at >> 2) + option], error);
    }
    return choice;
  }

  /** Hands a head's corrections on to the rows that it summed. */
  settle({ hidden, width, sources }: Classifier): void {
    this.network.arena.kernels.activateBack(hidden, width, sources.at, sources.count);
  }

  /** From the gradients of some words' sums to those of a product's weights and its inputs. */
  #backThrough(dense: DenseLayer, inputs: ArenaRows, sums: number, words: number): void {
    const { arena, encoder } = this.network;
    const { at, count, width } = dense.weights;
    const { stride } = encoder.sums;
    const packed = this.#packedBack.get(dense) as number;
    arena.kernels.weightsBack(sums, stride, inputs.at, inputs.stride, words, at, count, width, this.#scratch);
    arena.kernels.clearGradients(inputs.at, words * count);
    arena.kernels.affineBack(sums, stride, inputs.at, words, packed, count, width, this.#scratch);
  }

  /** Carries the heads' corrections back through the encoder, to the rows that described each word. */
  backward(features: readonly (readonly number[])[]): void {
    const { arena, encoder } = this.network;
    const { kernels } = arena;
    const { inputs, sums } = encoder;
    const words = features.length;
    for (const [layer, { rows, mask }] of [...this.#thinned].reverse()) {
      this.#backThrough(layer.onward, rows, encoder.onwardAt(layer), words);
      kernels.thinBack(rows.at, layer.states.at, mask, words * rows.width);
      kernels.clearGradients(layer.cells.at, words * rows.width);
      layer.directions.forEach((dense, direction) => {
        const track = encoder.track(layer, direction, words);
        const [states, , stride, gates, gateStride] = track;
        const { at, count, width } = dense.weights;
        kernels.recurBack(...track, this.#packedBack.get(dense) as number, count, this.#scratch);
        kernels.weightsBack(gates + gateStride, gateStride, states, stride, words - 1, at, count, width, this.#scratch);
      });
    }
    this.#backThrough(encoder.entry, inputs, sums.at, words);
    kernels.thinBack(inputs.at, inputs.at, this.#inputMask, words * inputs.width);
    features.forEach((rows, word) => {
      kernels.sumRowsBack(rowAt(inputs, word), SPELLING_WIDTH, encoder.listSpellings(rows), rows.length);
      for (const row of rows) this.#usedSpellings.add(row);
    });
    kernels.clearGradients(sums.at, words * sums.width);
  }

  /** Moves the weights by the gradients so far. */
  step(rate: number): void {
    const { arena, encoder } = this.network;
    for (const rows of arena.parameters) {
      if (rows !== encoder.spellings) arena.kernels.adam(rows.at, rows.count * rows.width, rate, WEIGHT_DECAY);
    }
    for (const row of this.#usedSpellings) {
      arena.kernels.adam(rowAt(encoder.spellings, row), SPELLING_WIDTH, SPELLING_RATE * rate, WEIGHT_DECAY);
    }
    this.#usedSpellings.clear();
    this.#repack();
  }

  #repack(): void {
    const { arena, encoder } = this.network;
    encoder.pack();
    for (const [{ weights }, packed] of this.#packedBack)
      arena.kernels.packBack(packed, weights.at, weights.count, weights.width);
  }
}
