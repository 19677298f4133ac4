import { renumber } from '../cluster/labels.ts';
import { InputError, type Warn } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { type Classification, verbsOf } from '../core/shapes.ts';
import { someOf } from '../core/wording.ts';
import { drawsFor } from '../evaluate/baselines.ts';
import { meanSilhouette, type SilhouetteOptions, sumOfSquaredErrors } from '../evaluate/cohesion.ts';
import { type Evaluation, evaluate } from '../evaluate/evaluate.ts';
import { rowsOfVerbs } from '../features/columns.ts';
import { readClassification, readClassTable, readMatrix, readVerbList } from '../io/tables/read.ts';
import { labelsIn } from '../papers/cases.ts';
import { type Preparation, prepare } from '../papers/set-up.ts';

export interface EvaluateFileOptions extends Preparation, SilhouetteOptions {
  readonly gold: string;
  /** Their verbs are not scored. */
  readonly seeds?: string;
  /** A table of the verbs' features, for the two scores that depend on a measure. */
  readonly matrix?: string;
  readonly warn?: Warn;
}

export interface Cohesion {
  readonly sumOfSquaredErrors?: number;
  readonly silhouette?: number;
}

async function cohesionIn(file: string, classes: Classification, options: EvaluateFileOptions): Promise<Cohesion> {
  const { matrix: counts, missing } = rowsOfVerbs(await readMatrix(file, options), verbsOf(classes));
  if (missing.length > 0)
    throw new InputError(`The table lacks ${someOf(missing)}.`, 'Give the table that was clustered.', { file });
  const matrix = prepare(counts, options);
  const labels = renumber(labelsIn(classes, matrix.verbs));
  return {
    sumOfSquaredErrors: sumOfSquaredErrors(matrix, labels, options.measure),
    silhouette: meanSilhouette(matrix, labels, options),
  };
}

/** Scores a file of classes against a gold standard. */
export async function evaluateFile(path: string, options: EvaluateFileOptions): Promise<Evaluation & Cohesion> {
  const { measure, values, variant, withoutFrames, pad, silhouette } = options;
  if (options.matrix === undefined && [measure, values, variant, withoutFrames, pad, silhouette].some(Boolean))
    throw new InputError(
      'Measures, values and silhouettes need the table that was clustered.',
      `Give it with ${optionName('matrix')}.`,
    );
  const { classes, unclassed } = await readClassTable(path, options);
  const gold = await readClassification(options.gold, options);
  const seeds = options.seeds === undefined ? [] : await readVerbList(options.seeds, options);
  const draws = drawsFor(verbsOf(classes).length + unclassed.length);
  return {
    ...evaluate(classes, gold, { unclassed, seeds, draws, randomSeed: options.randomSeed }),
    ...(options.matrix !== undefined && (await cohesionIn(options.matrix, classes, options))),
  };
}
