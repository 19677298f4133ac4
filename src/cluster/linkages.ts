import { type Distances, distancesIn, pairIndex, tabulatePairs } from './distances.ts';
import { type HeapRow, measures } from './measures.ts';
import { SkewBounds } from './skew-bounds.ts';
import type { Space } from './space.ts';

/** The costs of merging clusters, each of which goes by one of its verbs. */
export interface Costs {
  /** For each pair of verbs, at `pairIndex`. */
  readonly table: Float64Array;
  /** Merges two clusters, and returns the cost of merging their union with any other. */
  readonly merge: (kept: number, absorbed: number) => (other: number) => number;
  /** Present when those two give only lower bounds. */
  readonly exact?: (a: number, b: number) => number;
}

export interface Linkage {
  readonly description: string;
  readonly costs: (space: Space, known?: Distances) => Costs;
}

/** A linkage whose cost for a union follows from those of its parts. Each direction is kept, and the smaller counts. */
const fromParts =
  (combine: (kept: number, absorbed: number, absorbedShare: number) => number): Linkage['costs'] =>
  (space, known) => {
    const given = known ?? distancesIn(space);
    const own = (table: Float64Array): Float64Array => (known ? table.slice() : table);
    const forward = own(given.forward);
    const symmetric = given.forward === given.backward;
    const backward = symmetric ? forward : own(given.backward);
    const sizes = new Float64Array(given.verbs).fill(1);
    return {
      table: symmetric ? forward : forward.map((cost, pair) => Math.min(cost, backward[pair])),
      merge(kept, absorbed) {
        sizes[kept] += sizes[absorbed];
        const share = sizes[absorbed] / sizes[kept];
        const update = (other: number, up: Float64Array, down: Float64Array): number => {
          const [table, pair] = [kept < other ? up : down, pairIndex(kept, other)];
          table[pair] = combine(table[pair], (absorbed < other ? up : down)[pairIndex(absorbed, other)], share);
          return table[pair];
        };
        if (symmetric) return (other) => update(other, forward, forward);
        return (other) => Math.min(update(other, forward, backward), update(other, backward, forward));
      },
    };
  };

/** Each cluster's verbs and their sum. */
function clustersIn(space: Space): {
  members: number[][];
  sums: HeapRow[];
  unite: (kept: number, absorbed: number) => void;
} {
  const members = space.verbs.map((_, verb) => [verb]);
  const sums = space.verbs.map((verb) => space.add(space.row(), verb));
  const unite = (kept: number, absorbed: number): void => {
    members[kept] = members[kept].concat(members[absorbed]);
    members[absorbed] = [];
    space.add(sums[kept], sums[kept], sums[absorbed]);
  };
  return { members, sums, unite };
}

function centroidCosts(space: Space): Costs {
  const { members, sums, unite } = clustersIn(space);
  const { distance, asymmetric } = space.measure;
  const centroids = [...space.verbs];
  const cost = (a: number, b: number): number =>
    Math.min(distance(centroids[a], centroids[b]), asymmetric ? distance(centroids[b], centroids[a]) : Infinity);
  return {
    table: tabulatePairs(centroids.length, cost),
    merge(kept, absorbed) {
      unite(kept, absorbed);
      // The absorbed cluster's sum is of no more use, so its row can hold the centroid.
      centroids[kept] = space.complete(space.average(sums[absorbed], members[kept].length, sums[kept]));
      return (other) => cost(kept, other);
    },
  };
}

function wardCosts(space: Space): Costs {
  const { members, sums, unite } = clustersIn(space);
  const errors = Float64Array.from(space.verbs, (row, verb) => space.error([verb], row));
  const centroid = space.row();
  const unitedError = (a: number, b: number): number => {
    space.average(centroid, members[a].length + members[b].length, sums[a], sums[b]);
    return space.error(members[a], centroid) + space.error(members[b], centroid);
  };
  const cost = (a: number, b: number): number => unitedError(a, b) - (errors[a] + errors[b]);
  const bounds = space.measure === measures.skew ? new SkewBounds(space) : undefined;
  const estimate = bounds ? bounds.between.bind(bounds) : cost;
  return {
    table: tabulatePairs(members.length, estimate),
    merge(kept, absorbed) {
      errors[kept] = unitedError(kept, absorbed);
      unite(kept, absorbed);
      bounds?.update(kept, members[kept], centroid);
      return (other) => estimate(kept, other);
    },
    exact: bounds && cost,
  };
}

export const linkages = {
  single: { description: 'the least distance between their verbs', costs: fromParts((a, b) => Math.min(a, b)) },
  complete: { description: 'the greatest distance between their verbs', costs: fromParts((a, b) => Math.max(a, b)) },
  average: {
    description: 'the mean distance between their verbs',
    costs: fromParts((a, b, share) => a + share * (b - a)),
  },
  centroid: { description: 'the distance between their centroids', costs: centroidCosts },
  ward: { description: "the rise in the verbs' distances to their centroids", costs: wardCosts },
} satisfies Record<string, Linkage>;

export type LinkageName = keyof typeof linkages;
