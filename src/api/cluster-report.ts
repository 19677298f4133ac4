import { meanOf } from '../algebra/sums.ts';
import type { Dendrogram } from '../cluster/dendrogram.ts';
import { classesOf, type Labels, renumber } from '../cluster/labels.ts';
import { mutualNeighbours, type Neighbourhood, nearestNeighbours } from '../cluster/neighbours.ts';
import { type PredominantFeature, predominantFeatures } from '../cluster/predominant.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { meanSilhouette, type SilhouetteOptions, sumOfSquaredErrors } from '../evaluate/cohesion.ts';
import { type Evaluation, evaluate, score } from '../evaluate/evaluate.ts';
import { mapScores, type ScoreName } from '../evaluate/scores.ts';
import { type Clustering, type SetUp, stepsOf } from '../papers/set-up.ts';

export interface ClusterReport {
  readonly classes: readonly { name: string; verbs: readonly string[]; features: readonly PredominantFeature[] }[];
  /** In the order by which the dendrogram numbers them. */
  readonly verbs: readonly string[];
  /** Listed verbs that the table lacks. */
  readonly missing: readonly string[];
  /** The result was made with the right answers at hand. */
  readonly usedOracle: boolean;
  readonly selectedFeatures?: readonly string[];
  readonly dendrogram?: Dendrogram;
  readonly sumOfSquaredErrors: number;
  readonly silhouette?: number;
  readonly crossValidatedAccuracy?: number;
  readonly neighbours?: readonly Neighbourhood[];
  readonly mutualNeighbours?: readonly (readonly [string, string])[];
  readonly evaluation?: Evaluation;
  /** Against the gold standard: the clusters that k-means started from, and the outcomes of all its random starts. */
  readonly startScores?: Record<ScoreName, number>;
  readonly runScores?: Record<ScoreName, { best: number; mean: number; worst: number }>;
}

export interface ReportOptions extends SilhouetteOptions {
  /** How many predominant features to give for each class, and how many neighbours for each verb. */
  readonly top?: number;
  readonly neighbours?: number;
}

function scoresOf(
  { matrix, labels, start, runs }: Clustering,
  gold: Classification,
  scope: { unclassed: readonly string[]; seeds?: readonly string[]; randomSeed?: number },
): Pick<ClusterReport, 'evaluation' | 'startScores' | 'runScores'> {
  const scoreOf = (found: Labels): Record<ScoreName, number> => score(classesOf(matrix.verbs, found), gold, scope);
  const all = runs?.map((run) => scoreOf(run.labels));
  return {
    evaluation: evaluate(classesOf(matrix.verbs, labels), gold, scope),
    startScores: start && scoreOf(start),
    runScores:
      all &&
      mapScores((name) => {
        const values = all.map((run) => run[name]).sort((a, b) => b - a);
        const mean = meanOf(values);
        return { best: values[0], mean, worst: values[values.length - 1] };
      }),
  };
}

export function reportOn(
  clustering: Clustering,
  options: SetUp & ReportOptions,
  missing: readonly string[],
  gold?: Classification,
): ClusterReport {
  const { measure = 'euclidean', top = 5, seeds, oracle, randomSeed } = options;
  const { matrix, dendrogram, crossValidation } = clustering;
  const labels = renumber(clustering.labels);
  const features = predominantFeatures(matrix, labels, top);
  const classes = [...classesOf(matrix.verbs, labels)].map(([name, verbs], i) => ({
    name,
    verbs,
    features: features[i],
  }));
  const neighbours = options.neighbours ? nearestNeighbours(matrix, measure, options.neighbours) : undefined;
  return {
    classes,
    verbs: matrix.verbs,
    missing,
    usedOracle: oracle !== undefined,
    selectedFeatures: stepsOf(options).select === 'full' ? undefined : matrix.features,
    dendrogram,
    sumOfSquaredErrors: sumOfSquaredErrors(matrix, labels, measure),
    silhouette: options.silhouette && meanSilhouette(matrix, labels, options),
    crossValidatedAccuracy: crossValidation?.accuracy,
    neighbours,
    mutualNeighbours: neighbours && mutualNeighbours(neighbours),
    ...(gold && scoresOf(clustering, gold, { unclassed: missing, seeds: seeds && verbsOf(seeds), randomSeed })),
  };
}
