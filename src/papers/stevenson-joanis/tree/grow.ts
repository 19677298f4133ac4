import type { Cases } from '../../cases.ts';
import { Cutter, chooseCut, keepCases, LEAST_CASES, type Sorted, sortCases } from './splits.ts';
import { type DecisionTree, divide, leafOf, ROUNDING, type Training, valueIn } from './tree.ts';

/** Grows a tree on some of the training rows. */
export type Grow = (rows: readonly number[]) => DecisionTree;

/** As in C4.5, a threshold is a value that occurs: the greatest of any training case up to the middle of the cut. */
function thresholdAt({ cases, rows }: Training, feature: number, middle: number): number {
  let threshold = -Infinity;
  for (const row of rows) {
    const value = valueIn(cases, row, feature);
    if (value <= middle && value > threshold) threshold = value;
  }
  return threshold;
}

/** Grows unpruned decision trees on any part of one set of cases, which it sorts once. */
export class Grower {
  readonly #cutter: Cutter;
  /** The sorted cases of the node at each depth on the way down; the first has them all. */
  readonly #levels: Sorted[];
  readonly #keep: Uint8Array;

  constructor(readonly cases: Cases) {
    this.#cutter = new Cutter(cases);
    this.#levels = [sortCases(cases)];
    this.#keep = new Uint8Array(cases.labels.length);
  }

  /** A node with fewer cases than `leastToSplit` stays a leaf. */
  on(training: Training, leastToSplit = 0): Grow {
    const least = Math.max(leastToSplit, 2 * LEAST_CASES) - ROUNDING;
    const weights = this.#cutter.inUnits(training.weights);
    const grow = (rows: readonly number[], depth: number): DecisionTree => {
      const leaf = leafOf(training, rows);
      if (leaf.errors < ROUNDING || leaf.size < least) return leaf;
      const cut = chooseCut(this.#cutter.bestCuts(this.#sorted(rows, depth), rows, weights), leaf.size);
      if (!cut) return leaf;
      const question = { feature: cut.feature, threshold: thresholdAt(training, cut.feature, cut.middle) };
      const [below, above] = divide(this.cases, rows, question).map((part) => grow(part, depth + 1));
      return { ...leaf, split: { ...question, below, above } };
    };
    return (rows) => grow(rows, 0);
  }

  #sorted(rows: readonly number[], depth: number): Sorted {
    const { starts } = this.#levels[depth];
    const room = Math.min(starts[starts.length - 1], rows.length * (starts.length - 1)) + 1;
    if ((this.#levels[depth + 1]?.entries.length ?? 0) < room)
      this.#levels[depth + 1] = { starts: new Int32Array(starts.length), entries: new Int32Array(room) };
    this.#keep.fill(0);
    for (const row of rows) this.#keep[row] = 1;
    return keepCases(this.#levels[depth], this.#keep, this.#levels[depth + 1]);
  }
}
