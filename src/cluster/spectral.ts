import { unitRows } from '../algebra/dense.ts';
import { type Eigen, topEigen } from '../algebra/eigen.ts';
import type { Points } from '../algebra/memory.ts';
import { nearestRows } from '../algebra/nearest.ts';
import { multiplySparse, type Sparse, transposeSparse } from '../algebra/sparse.ts';
import { sumOf } from '../algebra/sums.ts';
import { kMeans } from './kmeans.ts';
import { checkClusterCount, type Labels } from './labels.ts';

interface GraphOptions {
  /** How many nearest verbs each verb is linked to (default 30). */
  readonly neighbours?: number;
  /** The neighbour whose distance is a verb's own scale (default the 7th). */
  readonly scaleNeighbour?: number;
}

/** S + Sᵀ. */
function symmetrised(s: Sparse): Sparse {
  const halves = [s, transposeSparse(s)];
  const starts = new Int32Array(s.rows + 1);
  const indices = new Int32Array(2 * s.indices.length);
  const values = new Float32Array(indices.length);
  const places = new Int32Array(s.rows).fill(-1);
  let end = 0;
  for (let row = 0; row < s.rows; row++) {
    for (const half of halves)
      for (let entry = half.starts[row]; entry < half.starts[row + 1]; entry++) {
        const column = half.indices[entry];
        if (places[column] < starts[row]) places[column] = end++;
        indices[places[column]] = column;
        values[places[column]] += half.values[entry];
      }
    starts[row + 1] = end;
  }
  return { ...s, starts, indices: indices.subarray(0, end), values: values.subarray(0, end) };
}

/** Keeps an outlier in the graph, where its links would round to nothing. */
const WEAKEST_LINK = 1e-12;

/** Links near verbs by exp(−d² / σσ′), with each verb's own σ (Zelnik-Manor and Perona 2004). One-way links count half. */
function localScalingGraph(points: Points, { neighbours = 30, scaleNeighbour = 7 }: GraphOptions = {}): Sparse {
  const { count, rows, distances } = nearestRows(points, neighbours);
  const scale = (verb: number): number => distances[verb * count + Math.min(scaleNeighbour, count) - 1];
  const values = new Float32Array(rows.length).map((_, link) => {
    const exponent = distances[link] && distances[link] ** 2 / (scale(Math.floor(link / count)) * scale(rows[link]));
    return Math.max(Math.exp(-exponent), WEAKEST_LINK) / 2;
  });
  const starts = new Int32Array(points.rows + 1).map((_, verb) => verb * count);
  return symmetrised({ rows: points.rows, columns: points.rows, starts, indices: rows, values });
}

/** The leading eigenvectors of a symmetric graph, once each link is divided by the roots of its ends' degrees. */
function spectralEmbedding(graph: Sparse, dimensions: number, randomSeed?: number): Eigen {
  const { rows, starts, indices } = graph;
  const roots = new Float64Array(rows).map((_, verb) =>
    Math.sqrt(sumOf(graph.values.subarray(starts[verb], starts[verb + 1]))),
  );
  const values = graph.values.slice();
  for (let verb = 0; verb < rows; verb++)
    for (let link = starts[verb]; link < starts[verb + 1]; link++)
      values[link] /= roots[verb] * roots[indices[link]] || 1;
  const normalised = { ...graph, values };
  return topEigen((block) => multiplySparse(normalised, block), rows, dimensions, {
    least: -1,
    tolerance: 1e-3,
    randomSeed,
  });
}

export interface SpectralOptions extends GraphOptions {
  readonly starts?: number;
  readonly randomSeed?: number;
}

/** Spectral clustering (Ng, Jordan and Weiss 2001) with local scaling. */
export function spectral(points: Points, k: number, options: SpectralOptions = {}): Labels {
  checkClusterCount(k, points.rows);
  const { vectors } = spectralEmbedding(localScalingGraph(points, options), k, options.randomSeed);
  return kMeans(unitRows(vectors), k, options).labels;
}
