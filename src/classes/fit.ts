import { type Dense, denseRow, multiplyTransposed } from '../algebra/dense.ts';
import { dot, groupSums, squaredLengths } from '../algebra/rows.ts';
import { type Labels, membersOf } from '../cluster/labels.ts';

/**
 * A verb's cosine with the sum of a class, once its own `weight` in that sum is taken out; from their dot product and
 * the sum's squared length. It is 0 where nothing is left of the class.
 */
export function cosineWithout(dot: number, squared: number, weight: number): number {
  const rest = squared - 2 * weight * dot + weight * weight;
  return rest > 1e-3 ? (dot - weight) / Math.sqrt(rest) : 0;
}

/** Verbs by classes: the cosine with the class's centre, which for a verb's own class is taken without the verb. */
export function classFit(vectors: Dense, labels: Labels): Dense {
  const sums = groupSums(vectors, membersOf(labels));
  const squares = squaredLengths(sums);
  const fit = multiplyTransposed(vectors, sums);
  for (let verb = 0; verb < fit.rows; verb++) {
    const row = denseRow(fit, verb);
    for (let label = 0; label < row.length; label++)
      row[label] = cosineWithout(row[label], squares[label], Number(label === labels[verb]));
  }
  return fit;
}

/** Each verb's cosine with the rest of its own class. */
export function centralities(vectors: Dense, labels: Labels): Float64Array {
  const sums = groupSums(vectors, membersOf(labels));
  const squares = squaredLengths(sums);
  const centrality = (label: number, verb: number): number =>
    cosineWithout(dot(denseRow(vectors, verb), denseRow(sums, label)), squares[label], 1);
  return Float64Array.from(labels, centrality);
}
