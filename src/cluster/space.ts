import { roundUp } from '../algebra/heap.ts';
import { HeapArray, kernel, withScratch } from '../algebra/memory.ts';
import { type Matrix, rowOf } from '../core/shapes.ts';
import { checkVerbCount } from './labels.ts';
import { type HeapRow, type Measure, type MeasureName, measureNamed } from './measures.ts';

/** A matrix under a measure: its verbs, and centroids of them, ready for the kernels. */
export class Space {
  readonly verbs: readonly HeapRow[];
  readonly #columns: number;
  readonly #width: number;
  readonly #zero: HeapRow;

  constructor(
    matrix: Matrix,
    readonly measure: Measure,
  ) {
    checkVerbCount(matrix.verbs.length);
    this.#columns = matrix.features.length;
    this.#width = roundUp(this.#columns, 4);
    this.#zero = this.row();
    this.verbs = matrix.verbs.map((_, verb) => this.complete(this.row(rowOf(matrix, verb))));
  }

  row(values: ArrayLike<number> = []): HeapRow {
    // The values, then the kernels' list of those that are not zero.
    const block = new HeapArray(Float64Array, 2.5 * this.#width + 1);
    block.view.set(values);
    return { address: block.address, columns: this.#columns, width: this.#width, summary: Number.NaN };
  }

  /** Makes a row whose values have changed fit to be either argument of the measure. */
  complete(row: HeapRow): HeapRow {
    kernel.listValues(row.address, row.width);
    row.summary = this.measure.summarise?.(row) ?? 0;
    return row;
  }

  /** target = a + b */
  add(target: HeapRow, a: HeapRow, b: HeapRow = this.#zero): HeapRow {
    kernel.blend(target.address, a.address, b.address, 1, this.#width);
    return target;
  }

  /** target = (a + b) / size, fit to be the second argument of the measure. */
  average(target: HeapRow, size: number, a: HeapRow, b: HeapRow = this.#zero): HeapRow {
    kernel.blend(target.address, a.address, b.address, size, this.#width);
    if (!this.measure.asymmetric) target.summary = this.measure.summarise?.(target) ?? 0;
    return target;
  }

  centroid(target: HeapRow, members: readonly number[]): HeapRow {
    this.add(target, this.#zero);
    for (const verb of members) this.add(target, target, this.verbs[verb]);
    return this.average(target, members.length, target);
  }

  /** What Ward's method and k-means keep small: the sum of the verbs' distances to a centroid. */
  error(members: readonly number[], centroid: HeapRow): number {
    const { distance, squaresErrors } = this.measure;
    let sum = 0;
    for (let i = 0; i < members.length; i++) {
      const apart = distance(this.verbs[members[i]], centroid);
      sum += squaresErrors ? apart * apart : apart;
    }
    return sum;
  }
}

export const inSpace = <Result>(matrix: Matrix, measure: MeasureName, work: (space: Space) => Result): Result =>
  withScratch(() => work(new Space(matrix, measureNamed(measure))));
