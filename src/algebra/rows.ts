import { type Dense, denseRow, zeros } from './dense.ts';

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function addTo(sum: Float32Array, row: Float32Array, factor = 1): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * row[i];
}

export const squaredLengths = (a: Dense): Float64Array =>
  new Float64Array(a.rows).map((_, row) => dot(denseRow(a, row), denseRow(a, row)));

/** The sum of each group of rows. */
export function groupSums(a: Dense, groups: readonly (readonly number[])[]): Dense {
  const sums = zeros(groups.length, a.columns);
  for (const [group, rows] of groups.entries()) for (const row of rows) addTo(denseRow(sums, group), denseRow(a, row));
  return sums;
}

/** The rows from `first` up to `end`, or to the last, without a copy. */
export function rowRange({ rows, columns, values }: Dense, first: number, end: number): Dense {
  const last = Math.min(end, rows);
  return { rows: last - first, columns, values: values.subarray(first * columns, last * columns) };
}
