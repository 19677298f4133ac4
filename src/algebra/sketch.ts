import { roundUp } from './heap.ts';
import { copyIn, HeapArray, kernel, type Points, padIn, reserve } from './memory.ts';

/** 16-bit copies of points. Their products run four times as fast as those of doubles, and bound each distance. */
export class Sketches {
  readonly words: HeapArray<Int32Array>;
  readonly scales: HeapArray<Float32Array>;
  readonly norms: HeapArray<Float32Array>;

  constructor(
    capacity: number,
    private readonly width: number,
    private readonly centre: number,
  ) {
    const rows = roundUp(capacity, 8);
    this.words = new HeapArray(Int32Array, (rows * width) / 2);
    this.scales = new HeapArray(Float32Array, rows);
    this.norms = new HeapArray(Float32Array, rows);
  }

  /** The addresses of a row's words, scale and norm. */
  from(row: number): [number, number, number] {
    return [this.words.at((row * this.width) / 2), this.scales.at(row), this.norms.at(row)];
  }

  draw(row: number, point: number): void {
    kernel.sketch(point, this.centre, this.width, ...this.from(row));
  }
}

/** Points in the kernels' memory, for searches that rule out by sketch and decide in double precision. */
export class SketchedPoints {
  readonly count: number;
  /** The padded lengths of a point, and of a row of bounds. */
  readonly width: number;
  readonly stride: number;
  /** The points are divided by this power of two, which loses nothing and keeps bounds within single precision. */
  readonly unit: number;
  readonly exact: HeapArray<Float64Array>;
  readonly sketches: Sketches;
  readonly #centre: number;
  readonly #packed: number;

  constructor(points: Points) {
    this.count = points.rows;
    this.width = roundUp(Math.max(1, points.columns), 4);
    this.stride = roundUp(this.count, 8);
    this.exact = padIn(Float64Array, points, this.count, this.width);
    this.unit = rescale(this.exact.view);
    this.#centre = copyIn(Float64Array, roughMedian(this.exact.view, this.count, this.width)).address;
    this.sketches = this.blankSketches(this.count);
    for (let row = 0; row < this.count; row++) this.sketches.draw(row, this.point(row));
    this.#packed = reserve(this.stride * this.width * 2);
    kernel.pack(this.sketches.words.address, this.#packed, this.stride, this.width / 2);
  }

  point(row: number): number {
    return this.exact.at(row * this.width);
  }

  blankSketches(capacity: number): Sketches {
    return new Sketches(capacity, this.width, this.#centre);
  }

  /**
   * Writes lower bounds on the squared distances from `rows` sketches, starting at `first`, to these points; rows are
   * written four at a time. From the points' own sketches, only the bounds up to the diagonal are written.
   */
  bound(from: Sketches, first: number, rows: number, out: number): void {
    const { scales, norms } = this.sketches;
    const reach = from === this.sketches ? first : this.stride;
    const to = [this.#packed, scales.address, norms.address, this.stride];
    kernel.boundDistances(...from.from(first), rows, ...to, this.width / 2, reach, out);
  }
}

const MEDIAN_SAMPLE = 15;

/**
 * A point amid the others. A sketch's error grows with the distance from it, and in raw frequencies a few common verbs
 * would drag the mean far from all the rest.
 */
function roughMedian(values: Float64Array, rows: number, width: number): Float64Array {
  const sample = new Float64Array(Math.min(MEDIAN_SAMPLE, rows));
  return new Float64Array(width).map((_, column) => {
    for (let i = 0; i < sample.length; i++)
      sample[i] = values[Math.floor(((i + 0.5) * rows) / sample.length) * width + column];
    return sample.sort()[sample.length >> 1];
  });
}

function rescale(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++)
    if (!(Math.abs(values[i]) <= largest)) largest = Math.max(largest, Math.abs(values[i]));
  if (!Number.isFinite(largest)) throw new RangeError('A point has a value that is not a finite number.');
  if (largest === 0 || (largest > 1e-3 && largest < 1e9)) return 1;
  const unit = 2 ** Math.floor(Math.log2(largest));
  for (let i = 0; i < values.length; i++) values[i] /= unit;
  return unit;
}
