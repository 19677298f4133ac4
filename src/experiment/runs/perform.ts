import type { Dendrogram } from '../../cluster/dendrogram.ts';
import { type Distances, distances } from '../../cluster/distances.ts';
import { InputError } from '../../core/errors.ts';
import { type Matrix, rowOf } from '../../core/shapes.ts';
import { type SilhouetteOptions, silhouetteWidths } from '../../evaluate/cohesion.ts';
import { submatrix, withoutFeatures } from '../../features/columns.ts';
import { cluster, prepare, type SetUp } from '../../papers/set-up.ts';
import { dashRanking } from '../../papers/stevenson-joanis/dash.ts';
import { remembered } from '../remembered.ts';
import type { RunOutcome } from './outcome.ts';

export interface Run {
  /** Stands for everything that the outcome depends on. */
  readonly key: string;
  readonly options: SetUp;
  /** The rows to cluster, if not all. */
  readonly rows?: readonly number[];
  readonly silhouette?: SilhouetteOptions['silhouette'];
}

export type Done = { readonly key: string } & ({ readonly outcome: RunOutcome } | { readonly problem: string });

/** Runs on one table, among which there is work to share. */
export interface RunBatch {
  readonly counts: Matrix;
  readonly runs: readonly Run[];
}

/** Deleting frames may leave a rare verb with no use at all. */
function rowsOf(
  counts: Matrix,
  { rows = [...counts.verbs.keys()], options: { withoutFrames } }: Run,
): readonly number[] {
  if (!withoutFrames) return rows;
  const left = withoutFeatures(counts, withoutFrames);
  return rows.filter((row) => rowOf(left, row).some((count) => count !== 0));
}

export function attempt(key: string, work: () => RunOutcome): Done {
  try {
    return { key, outcome: work() };
  } catch (error) {
    if (error instanceof InputError) return { key, problem: error.problem };
    throw error;
  }
}

/** Runs of a batch share the distances, the hierarchy and Dash's ranking wherever they would be the same. */
export function perform({ counts, runs }: RunBatch): Done[] {
  const [pairs, rankings] = [remembered<Distances>(), remembered<number[]>()];
  const hierarchies = remembered<{ dendrogram?: Dendrogram }>();

  function outcomeOf(run: Run): RunOutcome {
    const { options } = run;
    const { withoutFrames, values, variant, measure = 'euclidean', select, linkage, randomSeed } = options;
    const rows = rowsOf(counts, run);
    const table = rows.length < counts.verbs.length ? submatrix(counts, { rows }) : counts;
    const same = [run.rows, withoutFrames, values, variant, measure, variant === 'noisy' && randomSeed];
    const isShared = select === 'full' && linkage !== undefined;
    const needsPairs = isShared && linkage !== 'ward' && linkage !== 'centroid';
    const hierarchy = isShared ? hierarchies([same, linkage], () => ({})) : {};
    const found = cluster(table, {
      ...options,
      ...hierarchy,
      distances: needsPairs ? pairs(same, () => distances(prepare(table, options), measure)) : undefined,
      ranking: select === 'dash' ? rankings(same, () => dashRanking(prepare(table, options))) : undefined,
    });
    hierarchy.dendrogram = found.dendrogram;

    const spread = <Absent>(values: ArrayLike<number>, absent: Absent): (number | Absent)[] => {
      const all: (number | Absent)[] = counts.verbs.map(() => absent);
      for (const [i, row] of rows.entries()) all[row] = values[i];
      return all;
    };
    const { labels, start, matrix, crossValidation } = found;
    return {
      labels: spread(crossValidation?.labels ?? labels, -1),
      start: start && spread(start, -1),
      names: crossValidation && [...(options.oracle?.keys() ?? [])],
      columns: matrix.features.length,
      selected: select === 'full' ? undefined : matrix.features,
      widths: run.silhouette && spread(silhouetteWidths(matrix, labels, { ...run, measure }), null),
    };
  }
  return runs.map((run) => attempt(run.key, () => outcomeOf(run)));
}
