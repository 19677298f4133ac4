import { InputError } from '../core/errors.ts';
import { type Matrix, rowOf } from '../core/shapes.ts';
import { quoted, someOf } from '../core/wording.ts';

/** Sums of squares of larger values would overflow. */
const LARGEST = 1e30;

function refuseCell(matrix: Matrix, bad: (value: number) => boolean, why: string, remedy: string): void {
  const { verbs, features, values } = matrix;
  for (let cell = 0; cell < values.length; cell++) {
    if (!bad(values[cell])) continue;
    const [verb, feature] = [verbs[Math.floor(cell / features.length)], features[cell % features.length]];
    throw new InputError(
      `The verb ${quoted(verb)} has ${values[cell]} in the column ${quoted(feature)}, ${why}.`,
      remedy,
    );
  }
}

/** What every method needs of a table, which a caller of the library may have built by hand. */
export function checkMatrix(matrix: Matrix): void {
  const { verbs, features, values } = matrix;
  if (features.length === 0) throw new InputError('The table has no features.', 'Give it a column of numbers.');
  if (values.length !== verbs.length * features.length)
    throw new InputError(`The table has ${values.length} values.`, 'It needs one for each verb and feature.');
  const seen = new Set<string>();
  const twice = verbs.find((verb) => seen.size === seen.add(verb).size);
  if (twice !== undefined) throw new InputError(`The verb ${quoted(twice)} is listed twice.`, 'Keep one of its rows.');
  refuseCell(matrix, (value) => !(Math.abs(value) <= LARGEST), 'which is out of range', 'Use numbers up to 1e30.');
}

/** `user` is what cannot take such values, as in "skew divergence". */
export function refuseNegatives(matrix: Matrix, user: string): void {
  const remedy = 'Give counts, or use the values as they stand with Euclidean, L1 or cosine distance.';
  refuseCell(matrix, (value) => value < 0, `and ${user} cannot take a negative value`, remedy);
}

export function refuseZeroRows(matrix: Matrix, user: string): void {
  const empty = matrix.verbs.filter((_, row) => rowOf(matrix, row).every((value) => value === 0)).map(quoted);
  if (empty.length === 0) return;
  const [subject, them] = empty.length === 1 ? [`verb ${empty[0]} has`, 'it'] : [`verbs ${someOf(empty)} have`, 'them'];
  throw new InputError(
    `The ${subject} 0 in every column, and ${user} cannot take a row of zeros.`,
    `Leave ${them} out, or use the values as they stand with Euclidean or L1 distance.`,
  );
}
