// Times one of our tasks, or ml-hclust, as bench/peers/cluster.py times the others. It runs bundled, in its own process.
import { readFileSync } from 'node:fs';
import { agnes } from 'ml-hclust';
import type { Dendrogram } from '../../src/cluster/dendrogram.ts';
import { distances } from '../../src/cluster/distances.ts';
import { hierarchy } from '../../src/cluster/hierarchy.ts';
import { kMeans } from '../../src/cluster/kmeans.ts';
import { pointsOf } from '../../src/cluster/labels.ts';
import { spectral } from '../../src/cluster/spectral.ts';
import { rowOf } from '../../src/core/shapes.ts';

const [task, path] = process.argv.slice(2);
const [columns, k, runs] = process.argv.slice(4).map(Number);
const values = new Float64Array(readFileSync(path).buffer);
const names = (length: number): string[] => Array.from({ length }, (_, i) => String(i));
const matrix = { verbs: names(values.length / columns), features: names(columns), values };
const sumOfHeights = (dendrogram: Dendrogram): number => dendrogram.reduce((sum, { height }) => sum + height, 0);

function mlHclust(): number {
  let sum = 0;
  const rows = matrix.verbs.map((_, verb) => [...rowOf(matrix, verb)]);
  agnes(rows, { method: 'ward2' }).traverse(({ height }) => {
    sum += height;
  });
  return sum;
}

const tasks: Record<string, () => number | number[]> = {
  ward: () => sumOfHeights(hierarchy(matrix)),
  'ml-hclust': mlHclust,
  skew: () => sumOfHeights(hierarchy(matrix, { measure: 'skew' })),
  irad: () => distances(matrix, 'irad').forward.reduce((sum, distance) => sum + distance, 0),
  kmeans: () => kMeans(pointsOf(matrix), k).error,
  spectral: () => [...spectral(pointsOf(matrix), k)],
};

const timed = Array.from({ length: runs }, () => {
  const start = process.cpuUsage();
  const result = tasks[task]();
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, result };
});
const fastest = timed.reduce((best, run) => (run.seconds < best.seconds ? run : best));
console.log(JSON.stringify({ ...fastest, first: timed[0].seconds, peakBytes: process.resourceUsage().maxRSS * 1024 }));
