import { type Dense, firstColumns, gram, multiply, transpose, unitRows, zeros } from '../../algebra/dense.ts';
import { symmetricEigen, truncatedSvd } from '../../algebra/eigen.ts';
import { rowRange } from '../../algebra/rows.ts';
import { multiplySparse, type Sparse, transposeSparse } from '../../algebra/sparse.ts';

/** The weight of each of the first verbs when axes are fitted. Later verbs are only placed on them. */
export type Weights = Float32Array;

/** Multiplies each column by its factor, in place. */
function scaleColumns(a: Dense, factors: ArrayLike<number>): Dense {
  for (let row = 0, cell = 0; row < a.rows; row++) for (let i = 0; i < a.columns; i++) a.values[cell++] *= factors[i];
  return a;
}

/** An axis that is this much weaker than the first is rounding error. */
const powers = (strengths: Float64Array, power: number): Float64Array =>
  strengths.map((strength) => (strength > 1e-3 * strengths[0] ? strength ** power : 0));

/**
 * The main axes of a sparse table, as a row for each feature. Partial whitening: each axis is divided by its singular
 * value to the power `whitening`, so that transitivity and genre do not drown the weaker axes.
 */
export function sparseAxes(table: Sparse, weights: Weights, count: number, whitening: number): Dense {
  const values = table.values.slice(0, table.starts[weights.length]);
  for (let verb = 0; verb < weights.length; verb++)
    for (let entry = table.starts[verb]; entry < table.starts[verb + 1]; entry++) values[entry] *= weights[verb];
  if (values.length === 0) return zeros(table.columns, 1);
  const weighted = { ...table, rows: weights.length, values };
  const svd = truncatedSvd(weighted, Math.min(count, weighted.rows, weighted.columns), { rounds: 1 });
  return multiplySparse(transposeSparse(weighted), scaleColumns(svd.vectors, powers(svd.values, -1 - whitening)));
}

/** The verbs on the main axes of a dense table. */
export function onMainAxes(table: Dense, weights: Weights, count: number, whitening: number): Dense {
  const weighted = rowRange(table, 0, weights.length);
  const { values, vectors } = symmetricEigen(gram(scaleColumns(transpose(weighted), weights)));
  const strengths = values.map((value) => Math.sqrt(Math.max(0, value)));
  return multiply(table, scaleColumns(firstColumns(vectors, count), powers(strengths, -whitening)));
}

/** Rows of length 1 around the weighted verbs' mean. A verb that shows nothing stays at 0, like no other. */
export function centred(table: Dense, weights: Weights): Dense {
  const { rows, columns, values } = unitRows(table);
  const mean = new Float64Array(columns);
  // A little short of the mean, or a lone verb would vanish.
  const all = weights.reduce((sum, weight) => sum + weight, 0.1);
  for (let verb = 0, cell = 0; verb < weights.length; verb++)
    for (let i = 0; i < columns; i++) mean[i] += (values[cell++] * weights[verb]) / all;
  for (let verb = 0; verb < rows; verb++) {
    const row = values.subarray(verb * columns, (verb + 1) * columns);
    if (row.some((value) => value !== 0)) for (let i = 0; i < columns; i++) row[i] -= mean[i];
  }
  return unitRows({ rows, columns, values });
}

/** Tables side by side, each counting for its weight in a dot product. */
export function sideBySide(parts: readonly { table: Dense; weight: number }[]): Dense {
  const whole = zeros(
    parts[0].table.rows,
    parts.reduce((sum, { table }) => sum + table.columns, 0),
  );
  let first = 0;
  for (const { table, weight } of parts) {
    const factor = Math.sqrt(weight);
    for (let row = 0, cell = 0; row < table.rows; row++)
      for (let i = 0; i < table.columns; i++)
        whole.values[row * whole.columns + first + i] = factor * table.values[cell++];
    first += table.columns;
  }
  return whole;
}
