import type { Labels } from '../cluster/labels.ts';
import { InputError } from '../core/errors.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import { submatrix, verbKey } from '../features/columns.ts';

/** Verbs whose classes are known, for a learner. */
export interface Cases {
  readonly matrix: Matrix;
  readonly labels: Labels;
  readonly classes: readonly string[];
}

/** Each verb's first class, by its place in `classes`, or −1. */
export function labelsIn(classes: Classification, verbs: readonly string[]): Labels {
  const labels = new Map<string, number>();
  for (const [label, members] of [...classes.values()].entries())
    for (const verb of members.map(verbKey)) if (!labels.has(verb)) labels.set(verb, label);
  return Int32Array.from(verbs, (verb) => labels.get(verbKey(verb)) ?? -1);
}

/** The rows of the verbs that have a class. */
export function casesOf(matrix: Matrix, known: Classification): Cases {
  const all = labelsIn(known, matrix.verbs);
  const rows = [...all.keys()].filter((row) => all[row] >= 0);
  const labels = Int32Array.from(rows, (row) => all[row]);
  if (new Set(labels).size < 2)
    throw new InputError(
      'Learning from known verbs needs verbs of two classes or more, and the table has fewer.',
      'Check that the known verbs are among those being clustered.',
    );
  return { matrix: submatrix(matrix, { rows }), labels, classes: [...known.keys()] };
}
