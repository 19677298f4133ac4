import { DEFAULT_RANDOM_SEED, seededRandom } from '../core/random.ts';
import { type Dense, firstColumns, multiply, multiplyTransposed, orthonormalise, transpose, zeros } from './dense.ts';
import { roundUp } from './heap.ts';
import { HeapArray, kernel, type Points, padIn, withScratch } from './memory.ts';
import { multiplySparseGram, type Sparse, transposeSparse } from './sparse.ts';

export interface Eigen {
  /** Largest first. */
  readonly values: Float64Array;
  /** One column for each value, so one row for each verb. */
  readonly vectors: Dense;
}

/** Multiplies a symmetric matrix, which need not be stored, by a block of columns. */
export type Operator = (block: Dense) => Dense;

/** Every eigenvector of a small symmetric matrix, worked in double precision. */
export const symmetricEigen = (a: Points): Eigen =>
  withScratch(() => {
    const size = a.rows;
    const input = padIn(Float64Array, a, size, size);
    const [found, beside, work, rows] = [size, size, size, size * size].map(
      (cells) => new HeapArray(Float64Array, cells),
    );
    for (let i = 0, { view } = input; i < size; i++)
      for (let j = 0; j < i; j++) view[j * size + i] = view[i * size + j];
    kernel.diagonalise(input.address, size, found.address, rows.address, beside.address, work.address);
    const values = found.view;
    const order = Array.from(values.keys()).sort((i, j) => values[j] - values[i]);
    const sorted = zeros(size, size);
    for (const [rank, i] of order.entries())
      sorted.values.set(rows.view.subarray(i * size, (i + 1) * size), rank * size);
    return { values: Float64Array.from(order, (i) => values[i]), vectors: transpose(sorted) };
  });

const leading = ({ values, vectors }: Eigen, count: number): Eigen => ({
  values: values.slice(0, count),
  vectors: firstColumns(vectors, count),
});

/** Random columns to start from, with some to spare; or, for a matrix small enough to solve whole, the identity. */
function startingBlock(size: number, wanted: number, randomSeed: number): Dense {
  const columns = roundUp(wanted, 16);
  if (size <= 2 * columns) {
    const identity = zeros(size, size);
    for (let i = 0; i < size; i++) identity.values[i * size + i] = 1;
    return identity;
  }
  const random = seededRandom(randomSeed);
  const block = zeros(size, columns);
  for (let i = 0; i < block.values.length; i++) block.values[i] = random() - 0.5;
  return block;
}

/** Rayleigh-Ritz: the eigenproblem within the span of an orthonormal basis, whose image under the operator is given. */
const projected = (basis: Dense, image: Dense): Eigen =>
  symmetricEigen(multiplyTransposed(transpose(basis), transpose(image)));

/** The most that a filter may favour one direction over another before single precision loses the weaker. */
const MOST_GAIN = 1e4;
const MOST_DEGREE = 24;
const MOST_ROUNDS = 60;

/** Applies a Chebyshev polynomial of the operator that damps the eigenvalues from `least` up to the block's last. */
function filter(apply: Operator, { values, vectors }: Eigen, image: Dense, least: number): Dense {
  const radius = Math.max((values[values.length - 1] - least) / 2, (values[0] - least) / MOST_GAIN);
  const centre = least + radius;
  const growth = Math.acosh(Math.max(1, (values[0] - centre) / radius));
  const degree = Math.min(MOST_DEGREE, Math.acosh(MOST_GAIN) / growth);
  let [older, old, next] = [zeros(vectors.rows, vectors.columns), vectors, image];
  for (let step = 1; ; step++) {
    const factor = (step === 1 ? 1 : 2) / radius;
    const [x, y, z] = [older.values, old.values, next.values];
    for (let i = 0; i < z.length; i++) z[i] = factor * (z[i] - centre * y[i]) - x[i];
    if (step + 1 > degree) return next;
    [older, old, next] = [old, next, apply(next)];
  }
}

function largestResidual({ values, vectors }: Eigen, image: Dense, count: number): number {
  const squared = new Float64Array(count);
  for (let start = 0; start < image.values.length; start += image.columns)
    for (let j = 0; j < count; j++)
      squared[j] += (image.values[start + j] - values[j] * vectors.values[start + j]) ** 2;
  return Math.sqrt(Math.max(...squared));
}

export interface EigenOptions {
  /** No eigenvalue is below this: 0 for a Gram matrix (the default), −1 for a normalised graph. */
  readonly least?: number;
  /** The residual to reach, as a share of the largest eigenvalue. */
  readonly tolerance?: number;
  readonly randomSeed?: number;
}

/** The largest eigenvalues, by Chebyshev-filtered subspace iteration. A block finds repeated eigenvalues too. */
export function topEigen(apply: Operator, size: number, count: number, options: EigenOptions = {}): Eigen {
  const { least = 0, tolerance = 1e-4, randomSeed = DEFAULT_RANDOM_SEED } = options;
  let block = startingBlock(size, count * 1.15 + 6, randomSeed);
  if (block.columns === size) return leading(symmetricEigen(apply(block)), count);
  for (let round = 1; ; round++) {
    const basis = orthonormalise(block);
    const basisImage = apply(basis);
    const { values, vectors: turn } = projected(basis, basisImage);
    const found = { values, vectors: multiply(basis, turn) };
    const image = multiply(basisImage, turn);
    if (round === MOST_ROUNDS || largestResidual(found, image, count) <= tolerance * Math.abs(values[0]))
      return leading(found, count);
    block = filter(apply, found, image, least);
  }
}

/** The largest singular values and their left vectors, by randomised subspace iteration (Halko et al. 2011). */
export function truncatedSvd(s: Sparse, count: number, { rounds = 3, randomSeed = DEFAULT_RANDOM_SEED } = {}): Eigen {
  const turned = transposeSparse(s);
  let basis = startingBlock(s.rows, count + 8, randomSeed);
  if (basis.columns < s.rows)
    for (let round = 0; round < rounds; round++) basis = orthonormalise(multiplySparseGram(turned, basis));
  const { values, vectors } = leading(projected(basis, multiplySparseGram(turned, basis)), count);
  return { values: values.map((value) => Math.sqrt(Math.max(0, value))), vectors: multiply(basis, vectors) };
}
