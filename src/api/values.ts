import { type Labels, classesOf as labelled } from '../cluster/labels.ts';
import { check, checkValue } from '../core/schema/check.ts';
import { kindOf, path, verbList } from '../core/schema/kinds.ts';
import { type Given, required } from '../core/schema/schema.ts';
import { warn } from '../core/schema/shared.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import * as tables from '../io/tables/read.ts';

const reading = { argument: required(path), options: { warn } };

export type ReadOptions = Given<typeof reading.options>;

/** Reads a table of verbs by features. */
export async function readMatrix(file: string, options?: ReadOptions): Promise<Matrix> {
  return tables.readMatrix(...check({ name: 'readMatrix', ...reading }, file, options));
}

/** Reads a verb,class table or a VerbNet folder. */
export async function readClassification(file: string, options?: ReadOptions): Promise<Classification> {
  return tables.readClassification(...check({ name: 'readClassification', ...reading }, file, options));
}

/** The classes that a clustering's labels stand for, named by number. */
export function classesOf(verbs: readonly string[], labels: Labels): Classification {
  const listed = checkValue(verbList, verbs, 'The first argument of `classesOf()`');
  const oneEach = kindOf<Labels>(
    `a whole number for each of the ${listed.length} verbs`,
    (given) => given?.length === listed.length && Array.from(given).every(Number.isInteger),
  );
  return labelled(listed, checkValue(oneEach, labels, 'The second argument of `classesOf()`'));
}
