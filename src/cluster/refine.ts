import { sumOf } from '../algebra/sums.ts';
import { DEFAULT_RANDOM_SEED, seededRandom } from '../core/random.ts';
import type { Matrix } from '../core/shapes.ts';
import { kMeans, MOST_ROUNDS, type Partition } from './kmeans.ts';
import { checkClusterCount, type Labels, membersOf, pointsOf, renumber } from './labels.ts';
import type { HeapRow, MeasureName } from './measures.ts';
import { inSpace, type Space } from './space.ts';

/** The thesis's k-means, for any measure. A verb labelled −1 starts in no cluster. */
function reassign(space: Space, start: Labels, centroids: readonly HeapRow[]): Partition {
  const { verbs, measure } = space;
  const labels = start.slice();
  const toCentroid = centroids.map(() => new Float64Array(verbs.length).fill(Infinity));
  const changed = new Set(labels);
  const visited = new Set<string>();
  // The mean need not be the point nearest to a cluster's verbs, so under some measures they go round in a circle.
  while (changed.size > 0 && visited.size < MOST_ROUNDS && visited.size < visited.add(labels.join()).size) {
    const members = membersOf(labels);
    changed.delete(-1);
    for (const label of changed) {
      const row = toCentroid[label].fill(Infinity);
      if (!members[label]?.length) continue;
      const centroid = space.centroid(centroids[label], members[label]);
      for (let verb = 0; verb < verbs.length; verb++) row[verb] = measure.distance(verbs[verb], centroid);
    }
    changed.clear();
    for (let verb = 0; verb < verbs.length; verb++) {
      let nearest = Math.max(0, labels[verb]);
      for (let label = 0; label < centroids.length; label++)
        if (toCentroid[label][verb] < toCentroid[nearest][verb]) nearest = label;
      if (nearest !== labels[verb]) changed.add(labels[verb]).add(nearest);
      labels[verb] = nearest;
    }
  }
  const found = renumber(labels);
  const errors = membersOf(found).map((members) => space.error(members, space.centroid(centroids[0], members)));
  return { labels: found, error: sumOf(errors) };
}

const rowsIn = (space: Space, count: number): HeapRow[] => Array.from({ length: count }, () => space.row());

/**
 * Moves each verb to its nearest centroid until none moves. As in the thesis, an emptied cluster stays empty, so fewer
 * may come back; only plain Euclidean k-means from a whole partition refills it, as scikit-learn does.
 */
export function refine(matrix: Matrix, start: Labels, measure: MeasureName): Partition {
  if (measure === 'euclidean' && !start.includes(-1))
    return kMeans(pointsOf(matrix), new Set(start).size, { from: renumber(start) });
  return inSpace(matrix, measure, (space) => reassign(space, start, rowsIn(space, membersOf(start).length)));
}

export interface RandomRun extends Partition {
  readonly start: Labels;
}

/** The thesis's number. */
const RANDOM_STARTS = 50;

/** Runs k-means many times, from starts in which each verb draws one of k clusters. */
export function refineRandomStarts(
  matrix: Matrix,
  k: number,
  options: { readonly measure: MeasureName; readonly starts?: number; readonly randomSeed?: number },
): RandomRun[] {
  const { measure, starts = RANDOM_STARTS, randomSeed = DEFAULT_RANDOM_SEED } = options;
  checkClusterCount(k, matrix.verbs.length);
  const random = seededRandom(randomSeed);
  return inSpace(matrix, measure, (space) => {
    const centroids = rowsIn(space, k);
    return Array.from({ length: starts }, () => {
      const start = Int32Array.from(matrix.verbs, () => Math.floor(random() * k));
      return { start, ...reassign(space, start, centroids) };
    });
  });
}
