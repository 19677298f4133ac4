import { renumber } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import { commandName, optionName } from '../core/options.ts';
import { check, checkValue } from '../core/schema/check.ts';
import type { Classes } from '../core/schema/kinds.ts';
import type { Checked, Given } from '../core/schema/schema.ts';
import { type Classification, type Matrix, verbsOf } from '../core/shapes.ts';
import { someOf } from '../core/wording.ts';
import { meanSilhouette, sumOfSquaredErrors } from '../evaluate/cohesion.ts';
import { type Evaluation, evaluate as scoreAll } from '../evaluate/evaluate.ts';
import { rowsOfVerbs } from '../features/columns.ts';
import { readClassTable, readMatrix } from '../io/tables/read.ts';
import { labelsIn } from '../papers/cases.ts';
import { prepare } from '../papers/set-up.ts';
import { classesFrom, pathOf, verbsFrom } from '../study/lists.ts';
import { evaluateSchema, evaluateValuesSchema } from './schemas/tables.ts';

export type EvaluateOptions = Given<typeof evaluateValuesSchema.options>;
export type EvaluateFileOptions = Given<typeof evaluateSchema.options>;
type CheckedEvaluateOptions = Checked<typeof evaluateValuesSchema.options>;

export interface Cohesion {
  readonly sumOfSquaredErrors?: number;
  readonly silhouette?: number;
}

function cohesionIn(table: Matrix, classes: Classification, options: CheckedEvaluateOptions, file?: string): Cohesion {
  const { matrix: counts, missing } = rowsOfVerbs(table, verbsOf(classes));
  if (missing.length > 0)
    throw new InputError(`The table lacks ${someOf(missing)}.`, 'Give the table that was clustered.', { file });
  const matrix = prepare(counts, options);
  const labels = renumber(labelsIn(classes, matrix.verbs));
  return {
    sumOfSquaredErrors: sumOfSquaredErrors(matrix, labels, options.measure),
    silhouette: meanSilhouette(matrix, labels, options),
  };
}

/** `file` is where the matrix came from. */
function evaluation(
  classes: Classification,
  gold: Classification,
  options: CheckedEvaluateOptions,
  file?: string,
): Evaluation & Cohesion {
  const { matrix, measure, values, variant, withoutFrames, pad, silhouette } = options;
  if (matrix === undefined && [measure, values, variant, withoutFrames, pad, silhouette].some(Boolean))
    throw new InputError(
      'Measures, values and silhouettes need the table that was clustered.',
      `Give it with ${optionName('matrix')}.`,
    );
  return { ...scoreAll(classes, gold, options), ...(matrix && cohesionIn(matrix, classes, options, file)) };
}

/** Every score beside its chance baseline and its upper bound, and the verbs behind them. */
export function evaluate(found: Classes, gold: Classes, given?: EvaluateOptions): Evaluation & Cohesion {
  const [classes, options] = check(evaluateValuesSchema, found, given);
  const standard = checkValue(evaluateValuesSchema.argument, gold, `The second argument of ${commandName('evaluate')}`);
  return evaluation(classes, standard, options);
}

/** The same where classes, seeds and matrix may be files, as the command has them. */
export async function evaluateFile(file: string | Classes, given: EvaluateFileOptions): Promise<Evaluation & Cohesion> {
  const [found, options] = check(evaluateSchema, file, given);
  const { classes, unclassed } =
    typeof found === 'string' ? await readClassTable(found, options) : { classes: found, unclassed: [] };
  const gold = await classesFrom(options.gold, options);
  const seeds = await verbsFrom(options.seeds, options);
  const matrix = typeof options.matrix === 'string' ? await readMatrix(options.matrix, options) : options.matrix;
  return evaluation(classes, gold, { ...options, unclassed, seeds, matrix }, pathOf(options.matrix));
}
