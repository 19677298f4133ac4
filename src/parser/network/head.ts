import { type Arena, type RowList, VALUE_BYTES } from './arena.ts';

/** A hidden layer that is the sum of some rows, and that chooses among others by their products with it. */
export class Classifier {
  readonly hidden: number;
  /** Of each of its rows. */
  readonly stride: number;
  /** The rows to sum, which the owner writes before each `activate`. */
  readonly sources: RowList;
  /** Of the options of the last choice. */
  readonly scores: number;

  constructor(
    readonly arena: Arena,
    readonly width: number,
    sources: number,
    mostOptions: number,
  ) {
    this.stride = width * VALUE_BYTES;
    this.hidden = arena.reserve(this.stride);
    this.sources = arena.list(new Array(sources).fill(0));
    this.scores = arena.reserve((mostOptions + 3) * 4);
  }

  /** New learned rows, one for each value of a feature or for each option. Gives the address of the first. */
  table(values: number): number {
    return this.arena.learnedRows(values, this.width).at;
  }

  activate(): void {
    this.arena.kernels.activate(this.hidden, this.width, this.sources.at, this.sources.count);
  }

  /** The place of the best option. */
  choose(options: RowList): number {
    return this.arena.kernels.choose(this.scores, this.hidden, this.width, options.at, options.count);
  }
}
