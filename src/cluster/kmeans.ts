import { HeapArray, kernel, type Points, withScratch } from '../algebra/memory.ts';
import { SketchedPoints, type Sketches } from '../algebra/sketch.ts';
import { sumOf } from '../algebra/sums.ts';
import { DEFAULT_RANDOM_SEED, type Random, seededRandom } from '../core/random.ts';
import { checkClusterCount, type Labels, renumber } from './labels.ts';

export interface KMeansOptions {
  /** How many k-means++ starts to try (default 10). The one with the least error wins. */
  readonly starts?: number;
  /** Labels from 0 to k − 1 to refine, in place of those starts. */
  readonly from?: Labels;
  readonly randomSeed?: number;
}

export interface Partition {
  readonly labels: Labels;
  /** The sum of each verb's distance to its centroid; for Euclidean distance, of the squares. */
  readonly error: number;
}

export const MOST_ROUNDS = 300;
/** How many verbs k-means++ tries for each centre; the kernel bounds four at a time. */
const CANDIDATES = 4;

/** Lloyd's algorithm, exactly, though only centroids that moved are measured again, and first by sketch. */
class Lloyd {
  readonly labels: HeapArray<Int32Array>;
  readonly errors: HeapArray<Float64Array>;
  readonly #limits: HeapArray<Float32Array>;
  readonly #centroids: HeapArray<Float64Array>;
  readonly #changed: HeapArray<Int32Array>;
  readonly #sizes: HeapArray<Int32Array>;
  readonly #bounds: HeapArray<Float32Array>;
  readonly #fresh: HeapArray<Float32Array>;
  readonly #sketches: Sketches;
  /** The arguments that the kernels start with. */
  readonly #tables: readonly number[];

  constructor(
    private readonly space: SketchedPoints,
    private readonly k: number,
  ) {
    const { count, width, stride } = space;
    this.labels = new HeapArray(Int32Array, count);
    this.errors = new HeapArray(Float64Array, count);
    this.#limits = new HeapArray(Float32Array, stride);
    this.#centroids = new HeapArray(Float64Array, k * width);
    this.#changed = new HeapArray(Int32Array, k);
    this.#sizes = new HeapArray(Int32Array, k);
    this.#bounds = new HeapArray(Float32Array, k * stride);
    this.#fresh = new HeapArray(Float32Array, (k + CANDIDATES) * stride);
    this.#sketches = space.blankSketches(k + CANDIDATES);
    this.#tables = [space.exact.address, count, width, this.#centroids.address];
  }

  /** Greedy k-means++: each centre is the best of a few verbs, drawn in proportion to their errors. */
  seed(random: Random): void {
    const { space } = this;
    this.labels.view.fill(0);
    this.#placeOn(0, Math.floor(random() * space.count));
    this.#changed.view.fill(1);
    this.#measureOwn();
    const cumulative = new Float64Array(space.count);
    for (let label = 1; label < this.k; label++) {
      const errors = this.errors.view;
      for (let verb = 0, sum = 0; verb < errors.length; verb++) cumulative[verb] = sum += errors[verb];
      const candidates = Array.from({ length: CANDIDATES }, () => draw(cumulative, random));
      for (const [row, verb] of candidates.entries()) this.#sketches.draw(row, space.point(verb));
      space.bound(this.#sketches, 0, CANDIDATES, this.#fresh.address);
      const rows = candidates.map((_, row) => this.#fresh.at(row * space.stride));
      const potentials = rows.map((row) => kernel.potential(row, this.#limits.address, space.count));
      const best = potentials.indexOf(Math.min(...potentials));
      this.#placeOn(label, candidates[best]);
      this.#claim(label, rows[best]);
    }
  }

  converge(): Partition {
    const { space, k } = this;
    const changed = this.#changed.view.fill(1);
    for (let round = 0; ; round++) {
      this.#moveCentroids();
      this.#measureOwn();
      const moved = Array.from(changed.keys()).filter((label) => changed[label]);
      if (moved.length === 0 || round === MOST_ROUNDS) break;
      for (const [row, label] of moved.entries()) this.#sketches.draw(row, this.#centroids.at(label * space.width));
      space.bound(this.#sketches, 0, moved.length, this.#fresh.address);
      for (const [row, label] of moved.entries())
        this.#bounds.view.set(
          this.#fresh.view.subarray(row * space.stride, (row + 1) * space.stride),
          label * space.stride,
        );
      changed.fill(0);
      for (let label = 0; label < k; label++) this.#claim(label, this.#bounds.at(label * space.stride));
    }
    const error = sumOf(this.errors.view) * space.unit ** 2;
    return { labels: this.labels.view.slice(), error };
  }

  /** An emptied cluster takes the verb that is furthest from its centroid, so there are always k. */
  #moveCentroids(): void {
    const [labels, errors, sizes, changed] = [this.labels.view, this.errors.view, this.#sizes.view, this.#changed.view];
    for (;;) {
      kernel.moveCentroids(...this.#tables, this.k, this.labels.address, this.#changed.address, this.#sizes.address);
      const empty = sizes.indexOf(0);
      if (empty < 0) return;
      let furthest = -1;
      for (let verb = 0; verb < labels.length; verb++)
        if (sizes[labels[verb]] > 1 && (furthest < 0 || errors[verb] > errors[furthest])) furthest = verb;
      changed[labels[furthest]] = changed[empty] = 1;
      labels[furthest] = empty;
    }
  }

  #placeOn(label: number, verb: number): void {
    const { exact, width } = this.space;
    this.#centroids.view.set(exact.view.subarray(verb * width, (verb + 1) * width), label * width);
  }

  #measureOwn(): void {
    const { labels, errors } = this;
    kernel.measureOwn(...this.#tables, labels.address, this.#changed.address, errors.address, this.#limits.address);
  }

  #claim(label: number, bounds: number): void {
    const { labels, errors, space } = this;
    const { exact, count, width } = space;
    // biome-ignore format: called too often to spread its arguments
    kernel.claimNearer(
      exact.address, count, width, this.#centroids.address, label, bounds,
      labels.address, errors.address, this.#limits.address, this.#changed.address,
    );
  }
}

function draw(cumulative: Float64Array, random: Random): number {
  const target = random() * cumulative[cumulative.length - 1];
  let [low, high] = [0, cumulative.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cumulative[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** k-means under Euclidean distance. It always returns k clusters. */
export function kMeans(points: Points, k: number, options: KMeansOptions = {}): Partition {
  const { starts = 10, from, randomSeed = DEFAULT_RANDOM_SEED } = options;
  checkClusterCount(k, points.rows);
  return withScratch(() => {
    const lloyd = new Lloyd(new SketchedPoints(points), k);
    const random = seededRandom(randomSeed);
    const run = (): Partition => {
      if (from) lloyd.labels.view.set(from);
      else lloyd.seed(random);
      return lloyd.converge();
    };
    let best = run();
    for (let start = 1; start < starts && !from; start++) {
      const next = run();
      if (next.error < best.error) best = next;
    }
    return { labels: renumber(best.labels), error: best.error };
  });
}
