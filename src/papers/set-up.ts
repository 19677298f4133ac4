import { checkClusterCount } from '../cluster/labels.ts';
import { linkages } from '../cluster/linkages.ts';
import { type MeasureName, measureNamed } from '../cluster/measures.ts';
import { refine } from '../cluster/refine.ts';
import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { optionName } from '../core/options.ts';
import type { Matrix } from '../core/shapes.ts';
import { padded, submatrix, withoutFeatures } from '../features/columns.ts';
import { describe, transformValues, type ValueOptions, valueKinds, variants } from '../features/values.ts';
import {
  type Algorithm,
  type AlgorithmName,
  type AlgorithmOptions,
  algorithms,
  type Found,
  objectiveOf,
} from './algorithms.ts';
import { labelsIn } from './cases.ts';
import { type SelectOptions, type SelectorName, selectFeatures, selectorNamed } from './selectors.ts';

/** How a table of counts becomes the values that are compared. */
export interface Preparation extends ValueOptions {
  readonly measure?: MeasureName;
  readonly withoutFrames?: readonly string[];
  /** Add columns of zeros up to this many in all. */
  readonly pad?: number;
}

/** Any set-up of either paper. With nothing but k, it is Euclidean Ward on the values as they stand. */
export interface SetUp extends Preparation, AlgorithmOptions, Omit<SelectOptions, 'k' | 'quality'> {
  /** By default, the number of classes to start from, of the oracle, or of the seeds. */
  readonly k?: number;
  readonly select?: SelectorName;
  readonly algorithm?: AlgorithmName;
  readonly refine?: 'kmeans';
}

export interface Clustering extends Found {
  /** The values that were clustered, with only the chosen features. */
  readonly matrix: Matrix;
}

/** Refuses a mistyped name at once, where the step that would find it comes after long work, or never. */
export function checkNames({ measure, values, variant, algorithm, linkage, select }: SetUp): void {
  if (measure !== undefined) measureNamed(measure);
  if (values !== undefined) named(valueKinds, values, 'kind of values');
  if (variant !== undefined) named(variants, variant, 'variant');
  if (algorithm !== undefined) named<Algorithm>(algorithms, algorithm, 'algorithm');
  if (linkage !== undefined) named(linkages, linkage, 'linkage');
  if (select !== undefined) selectorNamed(select);
}

/** A measure of sets takes binaries whatever was asked for; any other has a default. */
function valuesFor({ measure = 'euclidean', values, variant, randomSeed }: Preparation): ValueOptions {
  const usual = measureNamed(measure).values;
  named(valueKinds, values ?? usual, 'kind of values');
  return { values: usual === 'bin' ? usual : (values ?? usual), variant, randomSeed };
}

function reshape(table: Matrix, preparation: Preparation): Matrix {
  const counts = preparation.pad === undefined ? table : padded(table, preparation.pad);
  return preparation.withoutFrames?.length ? withoutFeatures(counts, preparation.withoutFrames) : counts;
}

/** The values that a set-up compares, or an error that names the verb and the column that its measure cannot take. */
export function prepare(table: Matrix, preparation: Preparation): Matrix {
  const matrix = describe(reshape(table, preparation), valuesFor(preparation));
  const { refuses, description } = measureNamed(preparation.measure ?? 'euclidean');
  for (const refuse of refuses) refuse(matrix, description);
  return matrix;
}

/** The algorithm and the selector that were named, or else the ones that the other options call for. */
export function stepsOf(setUp: SetUp): { algorithm: AlgorithmName; select: SelectorName } {
  const select = setUp.select ?? (setUp.seeds ? 'seed' : 'full');
  const oracleIsStart =
    setUp.oracle && setUp.refine && !setUp.linkage && !selectorNamed(select).reads.includes('quality');
  return { select, algorithm: setUp.algorithm ?? (setUp.from || oracleIsStart ? 'given' : 'hierarchy') };
}

const STEP_OPTIONS = [
  'linkage',
  'starts',
  'from',
  'oracle',
  'objective',
  'folds',
  'repeats',
  'trials',
  'seeds',
  'classNames',
  'features',
  'threshold',
] as const;

/** An option that no step reads would leave the user believing in a set-up that did not run. */
export function refuseIdleSteps(setUp: SetUp): void {
  const { algorithm, select } = stepsOf(setUp);
  const read: string[] = [
    ...named<Algorithm>(algorithms, algorithm, 'algorithm').reads,
    ...selectorNamed(select).reads,
  ];
  if (read.includes('quality')) read.push('oracle', 'objective');
  const idle = STEP_OPTIONS.find((name) => setUp[name] !== undefined && !read.includes(name));
  if (idle === undefined) return;
  throw new InputError(
    `${optionName(idle)} has no effect with the algorithm "${algorithm}" and the feature set "${select}".`,
    `Leave it out, or choose another ${optionName('algorithm')} or ${optionName('select')}.`,
  );
}

function clusterCount({ verbs }: Matrix, { k, from, oracle, seeds }: SetUp, { keepsClasses }: Algorithm): number {
  const known = from ?? oracle ?? seeds;
  const classes = known && new Set(labelsIn(known, verbs).filter((label) => label >= 0)).size;
  if (classes === 0)
    throw new InputError('No verb of the given classes is among those to cluster.', 'Check the files.');
  if (keepsClasses && classes === undefined)
    throw new InputError(
      'This algorithm needs known classes.',
      `Give them with ${optionName('oracle')} or, for k-means, with ${optionName('from')}.`,
    );
  if (keepsClasses && k !== undefined && k !== classes)
    throw new InputError(
      `This algorithm keeps the ${classes} given classes, so k cannot be ${k}.`,
      `Leave out ${optionName('k')}.`,
    );
  const count = k ?? classes;
  if (count === undefined)
    throw new InputError('The number of classes is missing.', `Give it with ${optionName('k')}.`);
  checkClusterCount(count, verbs.length);
  return count;
}

/** Describes the verbs, selects features, clusters, and refines. */
export function cluster(table: Matrix, setUp: SetUp): Clustering {
  const { measure = 'euclidean' } = setUp;
  const steps = stepsOf(setUp);
  const algorithm = named<Algorithm>(algorithms, steps.algorithm, 'algorithm');
  const k = clusterCount(table, setUp, algorithm);
  if (algorithm.euclideanOnly && measure !== 'euclidean')
    throw new InputError(
      `The algorithm "${steps.algorithm}" takes no other measure than the Euclidean.`,
      `For k-means with any measure, use ${optionName('algorithm', 'random')}, or ${optionName('refine', 'kmeans')}.`,
    );

  const run = (matrix: Matrix): Clustering => {
    const found = algorithm.run(matrix, k, { ...setUp, measure });
    if (!setUp.refine || found.runs) return { ...found, matrix };
    return { ...found, matrix, start: found.labels, labels: refine(matrix, found.labels, measure).labels };
  };
  const whole = prepare(table, setUp);
  if (steps.select === 'full') return run(whole);

  // Probabilities are taken anew over the features that are left, as when the thesis deletes frames.
  const counts = reshape(table, setUp);
  const runOn = (columns: readonly number[]): Clustering =>
    run(transformValues(submatrix(counts, { columns }), valuesFor(setUp)));
  const objective = objectiveOf(whole, setUp);
  const quality = objective && ((columns: readonly number[]) => objective(runOn(columns).labels));
  return runOn(selectFeatures(whole, steps.select, { ...setUp, k, quality }));
}
