import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gram, multiply, orthonormalise, solveRidge, transpose, zeros } from '../../src/algebra/dense.ts';
import { symmetricEigen, topEigen, truncatedSvd } from '../../src/algebra/eigen.ts';
import { multiplySparse, transposeSparse } from '../../src/algebra/sparse.ts';
import { seededRandom } from '../../src/core/random.ts';
import peers from '../cluster/fixtures/peers.json' with { type: 'json' };
import { expectClose, SEEDED } from '../cluster/tables.ts';

const random = seededRandom(1);
const filled = (rows, columns, of = (_row, _column) => random() - 0.5) => ({
  rows,
  columns,
  values: zeros(rows, columns).values.map((_, i) => of(Math.floor(i / columns), i % columns)),
});
const at = ({ columns, values }, row, column) => values[row * columns + column];
const product = (a, b) =>
  filled(a.rows, b.columns, (i, j) =>
    Array.from({ length: a.columns }).reduce((sum, _, k) => sum + at(a, i, k) * at(b, k, j), 0),
  );
const expectSame = (a, b, tolerance = 1e-5) => expectClose(a.values, b.values, tolerance, 1);
const identity = (size) => filled(size, size, (i, j) => Number(i === j));

function sparseOf({ rows, columns, values }) {
  const cells = [...values.keys()].filter((cell) => values[cell] !== 0);
  const starts = Int32Array.from({ length: rows + 1 }, (_, row) => cells.filter((cell) => cell < row * columns).length);
  return {
    rows,
    columns,
    starts,
    indices: Int32Array.from(cells, (cell) => cell % columns),
    values: values.filter(Boolean),
  };
}

const size = fc.integer({ min: 1, max: 37 });

test('products are right at any size, dense or sparse', () => {
  const check = (rows, inner, columns) => {
    const [a, b] = [filled(rows, inner, () => Math.max(0, random() - 0.5)), filled(inner, columns)];
    expectSame(multiply(a, b), product(a, b));
    expectSame(gram(a), product(a, transpose(a)));
    expectSame(multiplySparse(sparseOf(a), b), product(a, b));
    expect(transposeSparse(sparseOf(a))).toEqual(sparseOf(transpose(a)));
  };
  fc.assert(fc.property(size, size, size, check), SEEDED);
});

test('a Gram matrix larger than the cache is right', () => {
  const a = filled(150, 700);
  expectSame(gram(a), multiply(a, transpose(a)));
  expectSame(multiply(a, transpose(a)), product(a, transpose(a)), 1e-4);
});

test('nearly parallel columns come out orthonormal, and a column of zeros stays one', () => {
  const basis = orthonormalise(filled(101, 7, (_, column) => (column === 3 ? 0 : 1 + random() / 1000)));
  expectSame(
    gram(transpose(basis)),
    filled(7, 7, (i, j) => Number(i === j && i !== 3)),
  );
});

test('ridge regression solves its equations', () => {
  const [kernel, targets] = [gram(filled(31, 5)), filled(31, 3)];
  const ridged = filled(31, 31, (i, j) => at(kernel, i, j) + (i === j ? 0.5 : 0));
  expectSame(product(ridged, solveRidge(kernel, targets, 0.5)), targets);
});

function expectEigen(a, { values, vectors }, tolerance) {
  expectSame(
    product(a, vectors),
    filled(a.rows, values.length, (i, j) => values[j] * at(vectors, i, j)),
    tolerance,
  );
  expectSame(gram(transpose(vectors)), identity(values.length));
  expect([...values]).toEqual([...values].sort((x, y) => y - x));
}

test('a symmetric matrix of any rank has orthonormal eigenvectors', () => {
  const check = (rows, rank) => {
    const a = gram(filled(rows, rank - 1));
    expectEigen(a, symmetricEigen(a), 1e-5);
  };
  fc.assert(fc.property(size, size, check), SEEDED);
});

test('the block method finds an eigenvalue as often as it repeats', () => {
  // Five rings of 24, which are not linked to each other.
  const rings = filled(120, 120, (i, j) => Number([5, 115].includes(Math.abs(i - j))) / 2);
  const found = topEigen((block) => multiply(rings, block), 120, 6, { least: -1 });
  expectEigen(rings, found, 1e-4);
  expectClose(found.values, [1, 1, 1, 1, 1, Math.cos(Math.PI / 12)], 1e-5);
});

test.each([6, 30])("the %i largest singular values are NumPy's", (count) => {
  const { matrix, values } = peers.svd;
  const found = truncatedSvd(sparseOf(filled(90, 40, (i, j) => matrix[i][j])), count);
  expectClose(found.values, values.slice(0, count), 1e-4, 1);
});
