import { HeapArray, kernel } from '../algebra/memory.ts';
import { type HeapRow, SKEW_WEIGHT } from './measures.ts';
import type { Space } from './space.ts';

/** For each unit of the clusters' mass, the most that the kernel's rough logarithms and sums can be off. */
const MARGIN = 6e-4;

/** Lower bounds on Ward's cost under skew divergence, in a time that does not grow with the clusters' sizes. */
export class SkewBounds {
  readonly #digests: number[];
  readonly #masses: Float64Array;
  readonly #sizes: Float64Array;
  readonly #pulls: HeapArray<Float64Array>;
  readonly #width: number;

  constructor(private readonly space: Space) {
    const { verbs } = space;
    this.#width = verbs[0].width;
    this.#digests = verbs.map(() => new HeapArray(Float32Array, 3 * this.#width).address);
    this.#masses = new Float64Array(verbs.length);
    this.#sizes = new Float64Array(verbs.length);
    this.#pulls = new HeapArray(Float64Array, this.#width);
    for (const [verb, row] of verbs.entries()) this.update(verb, [verb], row);
  }

  update(cluster: number, members: readonly number[], centroid: HeapRow): void {
    const pulls = this.#pulls.address;
    this.#pulls.view.fill(0);
    for (const verb of members)
      kernel.addPull(pulls, this.space.verbs[verb].address, centroid.address, SKEW_WEIGHT, this.#width);
    this.#sizes[cluster] = members.length;
    this.#masses[cluster] = kernel.digest(this.#digests[cluster], pulls, centroid.address, members.length, this.#width);
  }

  between(a: number, b: number): number {
    const bits = kernel.roughSkewedLog(
      this.#digests[a],
      this.#digests[b],
      this.#sizes[a] + this.#sizes[b],
      this.#width,
    );
    const bound = -Math.LN2 * bits - MARGIN * (this.#masses[a] + this.#masses[b]) - 1e-18;
    // Values past the range of single precision bound nothing.
    return Number.isFinite(bound) ? bound : -Infinity;
  }
}
