import { meanOf } from '../algebra/sums.ts';
import { type Labels, membersOf } from '../cluster/labels.ts';
import type { MeasureName } from '../cluster/measures.ts';
import { inSpace, type Space } from '../cluster/space.ts';
import { named } from '../core/named.ts';
import type { Matrix } from '../core/shapes.ts';

// These two scores need no gold standard, but depend on the measure.

export const sumOfSquaredErrors = (matrix: Matrix, labels: Labels, measure: MeasureName = 'euclidean'): number =>
  inSpace(matrix, measure, (space) => {
    const centroid = space.row();
    let sum = 0;
    for (const members of membersOf(labels)) {
      space.centroid(centroid, members);
      for (const verb of members) sum += space.measure.distance(space.verbs[verb], centroid) ** 2;
    }
    return sum;
  });

export const silhouettes = {
  usual: { description: 'plain distances, and 0 for a verb that is alone', squared: false, alone: 0 },
  matlab: {
    description: "squared distances, and 1 for a verb that is alone (the English paper's)",
    squared: true,
    alone: 1,
  },
};

export interface SilhouetteOptions {
  readonly measure?: MeasureName;
  readonly silhouette?: keyof typeof silhouettes;
}

/** Each verb's mean distance to the other verbs of its cluster, and to those of the nearest other cluster. */
function meanDistances({ verbs, measure }: Space, clusters: readonly number[][], squared: boolean): Float64Array[] {
  const [within, between, outward, inward] = [0, Infinity, 0, 0].map((start) =>
    new Float64Array(verbs.length).fill(start),
  );
  const apart = (a: number, b: number): number => {
    // Skew divergence can fall below 0 where the values are no probabilities.
    const distance = Math.max(0, measure.distance(verbs[a], verbs[b]));
    return squared ? distance * distance : distance;
  };
  // Each pair is measured once, so each pair of clusters gives sums for the verbs of both.
  for (const [index, first] of clusters.entries())
    for (const second of clusters.slice(index)) {
      for (const a of first) outward[a] = 0;
      for (const b of second) inward[b] = 0;
      for (const a of first)
        for (const b of second) {
          if (first === second && b >= a) break;
          const distance = apart(a, b);
          outward[a] += distance;
          inward[b] += measure.asymmetric ? apart(b, a) : distance;
        }
      if (first === second) for (const a of first) within[a] = (outward[a] + inward[a]) / (first.length - 1);
      else {
        for (const a of first) between[a] = Math.min(between[a], outward[a] / second.length);
        for (const b of second) between[b] = Math.min(between[b], inward[b] / first.length);
      }
    }
  return [within, between];
}

/** How much nearer each verb is to its own cluster than to the next, from −1 to 1. In a lone cluster it is 0. */
export function silhouetteWidths(matrix: Matrix, labels: Labels, options: SilhouetteOptions = {}): Float64Array {
  const { squared, alone } = named(silhouettes, options.silhouette ?? 'usual', 'silhouette');
  const members = membersOf(labels);
  const clusters = members.filter((verbs) => verbs.length > 0);
  if (clusters.length < 2) return new Float64Array(labels.length);
  const [within, between] = inSpace(matrix, options.measure ?? 'euclidean', (space) =>
    meanDistances(space, clusters, squared),
  );
  return within.map((own, verb) =>
    members[labels[verb]].length === 1 ? alone : (between[verb] - own) / (Math.max(between[verb], own) || 1),
  );
}

export const meanSilhouette = (matrix: Matrix, labels: Labels, options?: SilhouetteOptions): number =>
  meanOf(silhouetteWidths(matrix, labels, options));
