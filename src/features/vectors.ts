import { type Dense, denseRow, unitRows } from '../algebra/dense.ts';
import { addTo, dot } from '../algebra/rows.ts';
import { meanOf } from '../algebra/sums.ts';
import type { Matrix } from '../core/shapes.ts';

/** A handful of verbs say little about what is usual, so their mean is drawn toward 0. */
const PRIOR_VERBS = 4;
/** How much less a verb counts for lying where the mean already is. */
const CROWDING = 3;

function meanRow(vectors: Dense, weights: Float32Array): Float32Array {
  const mean = new Float32Array(vectors.columns);
  const all = meanOf(weights) * (vectors.rows + PRIOR_VERBS);
  for (const [verb, weight] of weights.entries()) addTo(mean, denseRow(vectors, verb), weight / all);
  return mean;
}

/**
 * Takes what is usual out of rows of length 1, so that a dot product says how alike two verbs are among these. With a
 * plain mean, a class that had most of the verbs would be left with only its noise.
 */
export function centredUnitRows(vectors: Dense): Dense {
  const even = new Float32Array(vectors.rows).fill(1);
  const plain = meanRow(vectors, even);
  const usual = meanRow(
    vectors,
    even.map((_, verb) => Math.exp(-CROWDING * dot(denseRow(vectors, verb), plain))),
  );
  const centred = { ...vectors, values: vectors.values.slice() };
  for (let verb = 0; verb < centred.rows; verb++) addTo(denseRow(centred, verb), usual, -1);
  return unitRows(centred);
}

/** Vectors from a table of frequencies or shares. Roots keep the commonest features from drowning the others. */
export const vectorsOf = ({ verbs, features, values }: Matrix): Dense =>
  centredUnitRows(unitRows({ rows: verbs.length, columns: features.length, values: values.map(Math.sqrt) }));

export const matrixOfVectors = (verbs: readonly string[], { columns, values }: Dense): Matrix => ({
  verbs,
  features: Array.from({ length: columns }, (_, i) => `dimension ${i + 1}`),
  values: Float64Array.from(values),
});
