import { type Matrix, rowOf } from '../core/shapes.ts';
import { type Labels, membersOf } from './labels.ts';

export interface PredominantFeature {
  readonly feature: string;
  /** Over the cluster's verbs, and over all verbs. */
  readonly mean: number;
  readonly overall: number;
}

function meanRow(matrix: Matrix, verbs: readonly number[]): Float64Array {
  const sums = new Float64Array(matrix.features.length);
  for (const verb of verbs) for (let f = 0, row = rowOf(matrix, verb); f < row.length; f++) sums[f] += row[f];
  return sums.map((sum) => sum / verbs.length);
}

/** Each cluster's features with the largest means, by which the thesis reads its clusters (5.3.1). */
export function predominantFeatures(matrix: Matrix, labels: Labels, count: number): PredominantFeature[][] {
  const overall = meanRow(matrix, [...matrix.verbs.keys()]);
  return membersOf(labels).map((members) => {
    const means = meanRow(matrix, members);
    return [...means.keys()]
      .filter((f) => means[f] !== 0)
      .sort((f, g) => means[g] - means[f])
      .slice(0, count)
      .map((f) => ({ feature: matrix.features[f], mean: means[f], overall: overall[f] }));
  });
}
