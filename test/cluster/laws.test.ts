import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cut } from '../../src/cluster/dendrogram.ts';
import { distanceAt, distances } from '../../src/cluster/distances.ts';
import { hierarchy } from '../../src/cluster/hierarchy.ts';
import { kMeans } from '../../src/cluster/kmeans.ts';
import { MOST_VERBS, membersOf } from '../../src/cluster/labels.ts';
import { linkages } from '../../src/cluster/linkages.ts';
import { measures } from '../../src/cluster/measures.ts';
import { refine } from '../../src/cluster/refine.ts';
import { inSpace } from '../../src/cluster/space.ts';
import { spectral } from '../../src/cluster/spectral.ts';
import { seededRandom } from '../../src/core/random.ts';
import { meanSilhouette, sumOfSquaredErrors } from '../../src/evaluate/cohesion.ts';
import { prepare } from '../../src/papers/set-up.ts';
import { countTables, expectClose, matrixOf, points, SEEDED } from './tables.ts';

const forTables = (check: (rows: number[][]) => void) => fc.assert(fc.property(countTables, check), SEEDED);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The cost of a merge, straight from each linkage's definition. */
function costByDefinition(space, linkage: string, a: number[], b: number[]) {
  const centroid = (members) => space.complete(space.centroid(space.row(), members));
  const error = (members) => space.error(members, centroid(members));
  if (linkage === 'ward') return error([...a, ...b]) - error(a) - error(b);
  const { distance } = space.measure;
  const oneWay = (from, to) => {
    const all = from.flatMap((i) => to.map((j) => distance(space.verbs[i], space.verbs[j])));
    const between = distance(centroid(from), centroid(to));
    return { single: Math.min(...all), complete: Math.max(...all), average: mean(all), centroid: between }[linkage];
  };
  return Math.min(oneWay(a, b), oneWay(b, a));
}

function expectCheapestMerges(matrix, measure: string, linkage: string) {
  const dendrogram = hierarchy(matrix, { measure, linkage });
  const clusters = new Map(matrix.verbs.map((_, verb) => [verb, [verb]]));
  for (const [step, { left, right, height, size }] of dendrogram.entries()) {
    const [a, b, all] = [clusters.get(left), clusters.get(right), [...clusters.values()]];
    const costs = inSpace(matrix, measure, (space) => [
      costByDefinition(space, linkage, a, b),
      Math.min(...all.flatMap((x, i) => all.slice(0, i).map((y) => costByDefinition(space, linkage, x, y)))),
    ]);
    const cost = measure === 'euclidean' && linkage === 'ward' ? height ** 2 / 2 : height;
    expectClose(costs, [cost, cost], 1e-9, 1);
    expect(size).toBe(a.length + b.length);
    clusters.delete(left);
    clusters.delete(right);
    clusters.set(matrix.verbs.length + step, [...a, ...b]);
  }
  expect(clusters.size).toBe(1);
}

describe.each(Object.keys(measures))('under %s', (measure) => {
  const prepared = (rows) => prepare(matrixOf(rows), { measure });

  test('no distance is negative, and no verb is nearer than a copy', () =>
    forTables((rows) => {
      const table = distances(prepared([rows[0], ...rows]), measure);
      for (const verb of rows.keys()) {
        expect(distanceAt(table, 0, verb + 1)).toBeGreaterThanOrEqual(distanceAt(table, 0, 1) - 1e-12);
        expect(distanceAt(table, verb + 1, 0)).toBeGreaterThanOrEqual(-1e-12);
      }
    }));

  test('distances do not depend on the order of the features or the verbs', () =>
    forTables((rows) => {
      const last = rows.length - 1;
      const plain = distances(prepared(rows), measure);
      const turned = distances(prepared(rows.map((row) => row.toReversed()).reverse()), measure);
      for (let verb = 1; verb <= last; verb++)
        expect(distanceAt(turned, last, last - verb)).toBeCloseTo(distanceAt(plain, 0, verb), 12);
    }));

  test.each(Object.keys(linkages))('%s linkage always makes the cheapest merge', (linkage) => {
    // τ jumps where a centroid's features tie, so there the order in which it was summed would matter.
    const untie = (rows) =>
      measure === 'tau' ? rows.map((row) => row.map((n, f) => n * Math.sqrt(f + Math.PI))) : rows;
    const check = (rows) => expectCheapestMerges(prepared(untie(rows)), measure, linkage);
    fc.assert(fc.property(countTables, check), { ...SEEDED, numRuns: 8 });
  });

  test.each(Object.keys(linkages))('%s linkage gives exactly k clusters for every k', (linkage) =>
    forTables((rows) => {
      const dendrogram = hierarchy(prepared(rows), { measure, linkage });
      expect(rows.map((_, i) => new Set(cut(dendrogram, i + 1)).size)).toEqual(rows.map((_, i) => i + 1));
    }),
  );

  test('k-means ends with a finite error, no new cluster, and a silhouette from −1 to 1', () =>
    forTables((rows) => {
      const matrix = prepared(rows);
      const { labels, error } = refine(
        matrix,
        Int32Array.from(rows.keys(), (verb) => verb % 3),
        measure,
      );
      expect(Math.max(...labels)).toBeLessThan(3);
      expect(Number.isFinite(error)).toBe(true);
      expect(Math.abs(meanSilhouette(matrix, labels, { measure }))).toBeLessThanOrEqual(1);
    }));
});

test.each([
  ['probabilities over 40 orders of magnitude', 'prob', (x) => x ** 40],
  ['large frequencies', 'freq', (x) => Math.floor(1e9 * x ** 6)],
  ['nearly equal verbs', 'prob', (x) => 1 + x / 100],
])("the bounds on skew divergence never hide Ward's cheapest merge, on %s", (_, values, shape) => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 20 }, () => Array.from({ length: 9 }, () => shape(random())));
  expectCheapestMerges(prepare(matrixOf(rows), { values }), 'skew', 'ward');
});

test('τ leaves out tied pairs, with zeros and negative values too', () => {
  const check = (features: number[][]) => {
    const signs = features.flatMap(([x, y], i) => features.slice(0, i).map(([u, v]) => Math.sign((x - u) * (y - v))));
    const untied = signs.filter(Boolean);
    const matrix = matrixOf([0, 1].map((side) => features.map((pair) => pair[side])));
    expect(distances(matrix, 'tau').forward[0]).toBeCloseTo(1 - (untied.length && mean(untied)), 12);
  };
  const value = fc.integer({ min: -1, max: 2 });
  fc.assert(fc.property(fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 15 }), check), SEEDED);
});

test('divergences are right on rows longer than the kernels take at once', () => {
  const [p, q] = [7, 11].map((period) => Array.from({ length: 1501 }, (_, f) => f % period));
  const matrix = prepare(matrixOf([p, q]), { values: 'prob' });
  const [a, b] = [matrix.values.slice(0, 1501), matrix.values.slice(1501)];
  const toMix = (x, y, weight) =>
    x.reduce((sum, own, f) => sum + (own && own * Math.log(own / (own + weight * (y[f] - own)))), 0);
  expectClose(distances(matrix, 'skew').forward, [toMix(a, b, 0.9)]);
  expectClose(distances(matrix, 'irad').forward, [toMix(a, b, 0.5) + toMix(b, a, 0.5)]);
});

test('Euclidean k-means and spectral clustering give exactly k clusters, and the same ones each time', () =>
  forTables((rows) => {
    for (const k of new Set([1, Math.ceil(rows.length / 2), rows.length]))
      for (const run of [() => kMeans(points(rows), k).labels, () => spectral(points(rows), k)]) {
        expect(membersOf(run()).filter((members) => members.length > 0)).toHaveLength(k);
        expect(run()).toEqual(run());
      }
  }));

test('the sketches never keep a verb from its nearest centroid', () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 400 }, (_, verb) => Array.from({ length: 11 }, () => 1e4 * (verb % 2) + random()));
  const { labels, error } = kMeans(points(rows), 17, { starts: 2 });
  expect(refine(matrixOf(rows), labels, 'euclidean-unsquared').labels).toEqual(labels);
  expectClose([sumOfSquaredErrors(matrixOf(rows), labels)], [error], 1e-9);
});

test.each(['ward', 'average'])('%s linkage refuses more verbs than the limit', (linkage) => {
  const matrix = matrixOf(Array.from({ length: MOST_VERBS + 1 }, (_, verb) => [verb]));
  expect(() => hierarchy(matrix, { linkage })).toThrow('at most 20000');
});
