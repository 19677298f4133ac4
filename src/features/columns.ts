import { InputError } from '../core/errors.ts';
import type { Matrix } from '../core/shapes.ts';
import { foldWord } from '../core/spelling.ts';
import { quoted, someOf } from '../core/wording.ts';
import { tidyVerb } from '../io/tables/verbs.ts';

/** The given rows and columns, in the given order. Fewer columns are shares of a smaller whole, so `totals` then goes. */
export function submatrix(matrix: Matrix, pick: { rows?: readonly number[]; columns?: readonly number[] }): Matrix {
  const { rows = [...matrix.verbs.keys()], columns = [...matrix.features.keys()] } = pick;
  const values = new Float64Array(rows.length * columns.length);
  for (let row = 0, cell = 0; row < rows.length; row++) {
    const start = rows[row] * matrix.features.length;
    for (let column = 0; column < columns.length; column++) values[cell++] = matrix.values[start + columns[column]];
  }
  const whole = pick.columns ? undefined : matrix.totals;
  const totals = whole && Float64Array.from(rows, (row) => whole[row]);
  return {
    verbs: rows.map((row) => matrix.verbs[row]),
    features: columns.map((f) => matrix.features[f]),
    values,
    totals,
  };
}

/** A table keeps its labels as typed, and lists are tidied; under this key the two meet. */
export const verbKey = (verb: string): string => foldWord(tidyVerb(verb));

/** The rows of the listed verbs, in any spelling, and the listed verbs that have none. Rows keep the table's order. */
export function rowsOfVerbs(table: Matrix, listed: readonly string[]): { matrix: Matrix; missing: string[] } {
  const keys = table.verbs.map((verb) => verbKey(verb));
  const [present, wanted] = [new Set(keys), new Set(listed.map(verbKey))];
  const rows = [...keys.keys()].filter((row) => wanted.has(keys[row]));
  if (rows.length === 0)
    throw new InputError('None of the listed verbs is in the table.', `Its verbs are ${someOf(table.verbs)}.`);
  return { matrix: submatrix(table, { rows }), missing: listed.filter((verb) => !present.has(verbKey(verb))) };
}

/** The frame of `np:Dat.mit` or `na.object(Sache)`. */
const frameOf = (feature: string): string => feature.replace(/:.*|(\.[^.(]+)?\(.*/s, '');

/** The columns that share out another column's frequency, as `np:Dat.mit` does where it stands beside `np`. */
export function addedRefinements(features: readonly string[]): boolean[] {
  const names = new Set(features);
  return features.map((name) =>
    [frameOf(name), name.split('(')[0]].some((parent) => parent !== name && names.has(parent)),
  );
}

/** `*` stands for any text. Matching the pieces from the left takes linear time, which a regular expression may not. */
function fits(name: string, pattern: string): boolean {
  const [first, ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return name === first;
  let end = first.length;
  for (const piece of pieces) end = name.includes(piece, end) ? name.indexOf(piece, end) + piece.length : Infinity;
  return name.startsWith(first) && name.endsWith(last) && end <= name.length - last.length;
}

/** Whether a pattern names the feature, or the frame that it refines: `np` takes `np:Dat.mit` too. */
const namesFeature = (pattern: string, feature: string): boolean =>
  [feature, frameOf(feature)].some((name) => fits(foldWord(name), foldWord(pattern)));

/** Deletes a group of frames, such as `nd` and `ndp`, or `x*`. */
export function withoutFeatures(matrix: Matrix, patterns: readonly string[]): Matrix {
  const { features } = matrix;
  const idle = patterns.find((pattern) => !features.some((feature) => namesFeature(pattern, feature)));
  if (idle !== undefined)
    throw new InputError(`No feature is called ${quoted(idle)}.`, `The table has ${someOf(features)}.`);
  const columns = [...features.keys()].filter((f) => !patterns.some((pattern) => namesFeature(pattern, features[f])));
  if (columns.length === 0) throw new InputError('That deletes every feature.', 'Leave at least one.');
  return submatrix(matrix, { columns });
}

const MOST_PADDED = 10_000;

/** Adds columns of zeros, up to `width` in all. Smoothing and noise depend on how many frames were never seen. */
export function padded(matrix: Matrix, width: number): Matrix {
  const { verbs, features } = matrix;
  if (width < features.length)
    throw new InputError(`The table already has ${features.length} features.`, 'Pad it to that number or more.');
  if (width > MOST_PADDED)
    throw new InputError(`A table cannot be padded to ${width} features.`, `The most is ${MOST_PADDED}.`);
  const values = new Float64Array(verbs.length * width);
  for (const row of verbs.keys())
    values.set(matrix.values.subarray(row * features.length, (row + 1) * features.length), row * width);
  return { ...matrix, features: Array.from({ length: width }, (_, f) => features[f] ?? `unseen ${f + 1}`), values };
}
