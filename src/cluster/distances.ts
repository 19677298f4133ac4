import type { Matrix } from '../core/shapes.ts';
import type { MeasureName } from './measures.ts';
import { inSpace, type Space } from './space.ts';

/** The distance of each pair of verbs, at `pairIndex`. For a symmetric measure the two directions are one array. */
export interface Distances {
  readonly verbs: number;
  /** From the earlier verb to the later, and from the later to the earlier. */
  readonly forward: Float64Array;
  readonly backward: Float64Array;
}

export const pairIndex = (a: number, b: number): number => (a < b ? (b * (b - 1)) / 2 + a : (a * (a - 1)) / 2 + b);

/** `from` and `to` differ. */
export const distanceAt = ({ forward, backward }: Distances, from: number, to: number): number =>
  (from < to ? forward : backward)[pairIndex(from, to)];

/** How many verbs stay in the cache while the others stream past. */
const BAND = 64;

export function tabulatePairs(size: number, of: (earlier: number, later: number) => number): Float64Array {
  const table = new Float64Array((size * (size - 1)) / 2);
  for (let first = 0; first < size; first += BAND)
    for (let later = first + 1; later < size; later++) {
      const [start, end] = [pairIndex(0, later), Math.min(first + BAND, later)];
      for (let earlier = first; earlier < end; earlier++) table[start + earlier] = of(earlier, later);
    }
  return table;
}

export function distancesIn({ verbs, measure: { distance, asymmetric } }: Space): Distances {
  const forward = tabulatePairs(verbs.length, (a, b) => distance(verbs[a], verbs[b]));
  const backward = asymmetric ? tabulatePairs(verbs.length, (a, b) => distance(verbs[b], verbs[a])) : forward;
  return { verbs: verbs.length, forward, backward };
}

export const distances = (matrix: Matrix, measure: MeasureName): Distances => inSpace(matrix, measure, distancesIn);
