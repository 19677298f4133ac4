import { roundUp } from './heap.ts';
import { HeapArray, kernel, type Points, padIn, reserve, withScratch } from './memory.ts';

/** A matrix in single precision, row by row. */
export interface Dense extends Points {
  readonly values: Float32Array;
}

export const zeros = (rows: number, columns: number): Dense => ({
  rows,
  columns,
  values: new Float32Array(rows * columns),
});

export const denseRow = ({ columns, values }: Dense, row: number): Float32Array =>
  values.subarray(row * columns, (row + 1) * columns);

/** The top left corner of a table that is `width` wide. */
export function crop(values: Float32Array, width: number, rows: number, columns: number): Dense {
  if (width === columns) return { rows, columns, values: values.slice(0, rows * columns) };
  const corner = zeros(rows, columns);
  for (let row = 0; row < rows; row++)
    corner.values.set(values.subarray(row * width, row * width + columns), row * columns);
  return corner;
}

export const firstColumns = ({ rows, columns, values }: Dense, count: number): Dense =>
  crop(values, columns, rows, Math.min(count, columns));

export function pickRows(a: Dense, rows: ArrayLike<number>): Dense {
  const picked = zeros(rows.length, a.columns);
  for (let i = 0; i < rows.length; i++) picked.values.set(denseRow(a, rows[i]), i * a.columns);
  return picked;
}

/** Each row at length 1; a row of zeros stays as it is. */
export function unitRows({ rows, columns, values }: Points): Dense {
  const unit = zeros(rows, columns);
  for (let start = 0; start < values.length; start += columns) {
    let squared = 0;
    for (let i = start; i < start + columns; i++) squared += values[i] * values[i];
    const factor = squared > 0 ? 1 / Math.sqrt(squared) : 0;
    for (let i = start; i < start + columns; i++) unit.values[i] = values[i] * factor;
  }
  return unit;
}

export const transpose = (a: Dense): Dense =>
  withScratch(() => {
    const [height, width] = [roundUp(a.rows, 4), roundUp(a.columns, 4)];
    const out = new HeapArray(Float32Array, width * height);
    kernel.transpose(padIn(Float32Array, a, height, width).address, out.address, height, width);
    return crop(out.view, height, a.columns, a.rows);
  });

/** A·Bᵀ: the dot product of each row of A with each row of B. */
export function multiplyTransposed(a: Dense, b: Dense): Dense {
  if (a.columns !== b.columns) throw new RangeError(`Rows of ${a.columns} and of ${b.columns} have no dot product.`);
  if (a.columns === 0) return zeros(a.rows, b.rows);
  return withScratch(() => {
    const [height, width, words] = [roundUp(a.rows, 8), roundUp(b.rows, 8), a.columns];
    const left = padIn(Float32Array, a, height, words);
    const right = a === b ? left : padIn(Float32Array, b, width, words);
    const packed = reserve(width * words * 4);
    const out = new HeapArray(Float32Array, height * width);
    kernel.pack(right.address, packed, width, words);
    kernel.multiply(left.address, packed, out.address, height, width, words, Number(a === b));
    if (a === b) kernel.mirror(out.address, width);
    return crop(out.view, width, a.rows, b.rows);
  });
}

/** A·Aᵀ, in half the time of another product. */
export const gram = (a: Dense): Dense => multiplyTransposed(a, a);

export const multiply = (a: Dense, b: Dense): Dense => multiplyTransposed(a, transpose(b));

/** Orthonormal columns with the same span. A column that depends on the earlier ones becomes zero. */
export const orthonormalise = (tall: Dense): Dense =>
  withScratch(() => {
    const [height, width] = [roundUp(tall.rows, 16), roundUp(tall.columns, 4)];
    const columns = padIn(Float32Array, tall, height, width);
    const rows = reserve(height * width * 4);
    kernel.transpose(columns.address, rows, height, width);
    kernel.orthonormaliseRows(rows, tall.columns, height);
    kernel.transpose(rows, columns.address, width, height);
    return crop(columns.view, width, tall.rows, tall.columns);
  });

/** The X of (A + ridge·I)·X = B, for a symmetric, positive semidefinite A. Worked in double precision. */
export const solveRidge = (a: Dense, b: Dense, ridge: number): Dense =>
  withScratch(() => {
    const factor = padIn(Float64Array, a, a.rows, a.rows);
    const solution = padIn(Float64Array, b, b.rows, b.columns);
    for (let i = 0; i < a.rows; i++) factor.view[i * a.rows + i] += ridge;
    if (!kernel.solveCholesky(factor.address, a.rows, solution.address, b.columns))
      throw new RangeError('The matrix is not positive definite.');
    return { rows: b.rows, columns: b.columns, values: new Float32Array(solution.view) };
  });
