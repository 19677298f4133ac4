import { describe, expect, test } from 'vitest';
import { nearestRows } from '../../src/algebra/nearest.ts';
import { distanceAt, distances } from '../../src/cluster/distances.ts';
import { hierarchy } from '../../src/cluster/hierarchy.ts';
import { kMeans } from '../../src/cluster/kmeans.ts';
import { renumber } from '../../src/cluster/labels.ts';
import { nearestNeighbours } from '../../src/cluster/neighbours.ts';
import { refine } from '../../src/cluster/refine.ts';
import { spectral } from '../../src/cluster/spectral.ts';
import { meanSilhouette, sumOfSquaredErrors } from '../../src/evaluate/cohesion.ts';
import { prepare } from '../../src/papers/set-up.ts';
import peers from './fixtures/peers.json' with { type: 'json' };
import { expectClose, matrixOf, points } from './tables.ts';

function expectSciPy(dendrogram, merges, tolerance?: number) {
  expect(dendrogram.map(({ left, right, size }) => [left, right, size])).toEqual(
    merges.map(([a, b, , n]) => [a, b, n]),
  );
  expectClose(
    dendrogram.map(({ height }) => height),
    merges.map((merge) => merge[2]),
    tolerance,
  );
}

function pdist(matrix, measure) {
  const table = distances(matrix, measure);
  return matrix.verbs.flatMap((_, a) => matrix.verbs.flatMap((_, b) => (a < b ? distanceAt(table, a, b) : [])));
}

describe.each(Object.entries(peers.euclidean))('on %s', (_, peer) => {
  const matrix = matrixOf(peer.points);
  // A centroid is rounded at the size of its coordinates, which can be far larger than the distances.
  const tolerance = 1e-7;

  test.each(Object.entries(peer.linkages))("%s linkage has SciPy's merges and heights", (linkage, merges) => {
    expectSciPy(hierarchy(matrix, { linkage }), merges, tolerance);
  });

  test.each([2 ** -90, 2 ** 90])("Ward's merges stay the same at a scale of %d", (scale) => {
    const merges = peer.linkages.ward.map(([a, b, height, size]) => [a, b, height * scale, size]);
    expectSciPy(hierarchy({ ...matrix, values: matrix.values.map((value) => value * scale) }), merges, tolerance);
  });

  test("ten starts of k-means come within 5% of the least error in scikit-learn's hundred", () => {
    expect(kMeans(points(peer.points), 5).error).toBeLessThan(1.05 * peer.leastError);
  });

  test("nearest neighbours are scikit-learn's", () => {
    const { rows, distances } = nearestRows(points(peer.points), 3);
    expect([...rows]).toEqual(peer.nearest.rows);
    expectClose(distances, peer.nearest.distances);
    const listed = nearestNeighbours(matrix, 'euclidean', 3).flatMap(({ nearest }) => nearest.map(({ verb }) => verb));
    expect(listed).toEqual(peer.nearest.rows.map((row) => matrix.verbs[row]));
  });

  test("the sum of squared errors and the silhouettes are scikit-learn's", () => {
    const { labels, usual, l1, squared } = peer.silhouette;
    const silhouette = (options) => meanSilhouette(matrix, Int32Array.from(labels), options);
    const alone = [...new Set(labels)].filter((label) => labels.indexOf(label) === labels.lastIndexOf(label)).length;
    expectClose([sumOfSquaredErrors(matrix, Int32Array.from(peer.lloyd.labels))], [peer.lloyd.error], tolerance);
    expectClose(
      [silhouette({}), silhouette({ measure: 'l1' }), silhouette({ silhouette: 'matlab' })],
      [usual, l1, squared + alone / labels.length],
      1e-6,
    );
  });
});

test("from the same start, k-means ends where scikit-learn's does", () => {
  const { points: rows, lloyd } = peers.euclidean.blobs;
  const start = Int32Array.from(rows, (_, verb) => verb % 5);
  const { labels, error } = refine(matrixOf(rows), start, 'euclidean');
  expect(labels).toEqual(renumber(lloyd.labels));
  expect(refine(matrixOf(rows), start, 'euclidean-unsquared').labels).toEqual(labels);
  expectClose([error], [lloyd.error]);
});

test.each(Object.entries(peers.measures.distances))("%s distances are SciPy's", (measure, expected) => {
  const matrix = prepare(matrixOf(peers.measures.counts), { measure, values: 'prob' });
  expectClose(pdist(matrix, measure), expected, 1e-13);
});

test("without ties, τ is Kendall's", () => {
  expectClose(pdist(matrixOf(peers.tau.points), 'tau'), peers.tau.distances);
});

test.each(Object.entries(peers.measures.linkages))(
  "%s linkage is SciPy's, from the distances or without",
  (name, merges) => {
    const [measure, linkage] = name.split(' ');
    const matrix = prepare(matrixOf(peers.measures.counts), { values: 'prob' });
    const known = distances(matrix, measure);
    expectSciPy(hierarchy(matrix, { measure, linkage }), merges);
    expectSciPy(hierarchy(matrix, { measure, linkage, distances: known }), merges);
    expect(known).toEqual(distances(matrix, measure));
  },
);

test('spectral clustering parts two rings, as scikit-learn does', () => {
  expect(spectral(points(peers.rings.points), 2)).toEqual(renumber(peers.rings.labels));
});
