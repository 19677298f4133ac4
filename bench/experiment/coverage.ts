import { meanOf } from '../../src/algebra/sums.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Matrix } from '../../src/core/shapes.ts';
import { type ScoreName, scores } from '../../src/evaluate/scores.ts';
import {
  difference,
  type Estimate,
  groupOfVerb,
  interval,
  SAMPLES,
  standardError,
  withLuck,
} from '../../src/experiment/estimate.ts';
import { ScoredSamples } from '../../src/experiment/scope.ts';
import { submatrix } from '../../src/features/columns.ts';
import { cluster } from '../../src/papers/set-up.ts';

export interface Simulation {
  readonly classes: number;
  readonly size: number;
  /** The spread of the classes' centres, where that of a class's verbs is 1. */
  readonly apart: number;
  readonly score: ScoreName;
  readonly reruns: number;
  readonly studies: number;
}

const FEATURES = Array.from({ length: 20 }, (_, f) => `f${f}`);
const FEWER = [...FEATURES.keys()].slice(0, 14);

function estimateOn(matrix: Matrix, scope: ScoredSamples, { classes, score, reruns }: Simulation): Estimate {
  const labelsWithout = (group: number): number[] => {
    const rows = [...matrix.verbs.keys()].filter((row) => groupOfVerb(matrix.verbs[row]) !== group);
    const { labels } = cluster(submatrix(matrix, { rows }), { k: classes });
    return matrix.verbs.map((_, row) => labels[rows.indexOf(row)] ?? -1);
  };
  const scored = (labels: number[], sample: number): number => scores[score].of(scope.tally(labels, sample));
  const whole = labelsWithout(0);
  const again = SAMPLES.slice(1, reruns + 1).map((sample) => scored(labelsWithout(sample), sample));
  return withLuck(
    SAMPLES.map((sample) => scored(whole, sample)),
    again,
  );
}

/**
 * Compares Ward's method on all and on fewer features, on many fresh samples of verbs from Gaussian classes. Gives the
 * share of intervals that hold the mean difference, and their standard error as a multiple of the true one.
 */
export function coverage(simulation: Simulation): { share: number; width: number } {
  const { classes, size, apart, studies } = simulation;
  const random = seededRandom(3);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const centres = Array.from({ length: classes }, () => FEATURES.map(() => apart * normal()));
  const differences = Array.from({ length: studies }, (_, study) => {
    const verbs = Array.from({ length: classes * size }, (_, verb) => `${study} ${verb}`);
    const values = Float64Array.from(verbs.flatMap((_, v) => centres[v % classes].map((centre) => centre + normal())));
    const scope = new ScoredSamples(
      verbs,
      new Map(centres.map((_, c) => [`${c}`, verbs.filter((_, v) => v % classes === c)])),
    );
    const matrix = { verbs, features: FEATURES, values };
    const fewer = submatrix(matrix, { columns: FEWER });
    return difference(estimateOn(matrix, scope, simulation), estimateOn(fewer, scope, simulation));
  });
  const truth = meanOf(differences.map(([value]) => value));
  return {
    share: meanOf(differences.map(interval).map(([low, high]) => Number(low < truth && truth < high))),
    width:
      meanOf(differences.map(standardError)) / Math.sqrt(meanOf(differences.map(([value]) => (value - truth) ** 2))),
  };
}
