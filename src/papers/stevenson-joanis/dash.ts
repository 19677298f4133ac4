import { InputError } from '../../core/errors.ts';
import type { Matrix } from '../../core/shapes.ts';

/** The work grows with the square of verbs times features; this much takes some minutes. */
const MOST_CELLS = 500_000;
const MOST_VERBS = 5000;

/** Entropies are read from a table, at this many steps to the mean distance, and up to this many mean distances. */
const STEPS = 1024;
const REACH = 48;

function entropyTable(): Float64Array {
  return new Float64Array(STEPS * REACH + 2).map((_, step) => {
    const similarity = 2 ** (-step / STEPS);
    return step && -(similarity * Math.log(similarity) + (1 - similarity) * Math.log1p(-similarity));
  });
}

/** Each feature's values divided by their range, or nothing for a constant feature. */
function scaledColumns({ verbs, features, values }: Matrix): (Float64Array | undefined)[] {
  return features.map((_, feature) => {
    const column = Float64Array.from(verbs, (_, verb) => values[verb * features.length + feature]);
    const range = Math.max(...column) - Math.min(...column);
    return range > 0 ? column.map((value) => value / range) : undefined;
  });
}

function addSquares(squares: Float64Array, column: Float64Array, sign: number): void {
  for (let b = 1, pair = 0; b < column.length; b++)
    for (let a = 0; a < b; a++) squares[pair++] += sign * (column[a] - column[b]) ** 2;
}

function entropyWithout(
  column: Float64Array,
  squares: Float64Array,
  distances: Float64Array,
  table: Float64Array,
): number {
  let sum = 0;
  for (let b = 1, pair = 0; b < column.length; b++) {
    const own = column[b];
    for (let a = 0; a < b; a++, pair++) {
      const apart = column[a] - own;
      // Rounding may leave a little below zero.
      distances[pair] = Math.sqrt(Math.abs(squares[pair] - apart * apart));
      sum += distances[pair];
    }
  }
  const scale = sum > 0 ? (STEPS * distances.length) / sum : 0;
  let entropy = 0;
  for (let pair = 0; pair < distances.length; pair++) {
    const place = distances[pair] * scale;
    const step = place | 0;
    if (step <= STEPS * REACH) entropy += table[step] + (place - step) * (table[step + 1] - table[step]);
  }
  return entropy;
}

/**
 * Dash, Liu and Yao's ranking, best first: drop the feature whose removal leaves the least entropy in the verbs'
 * similarities, and repeat. Constant features rank last.
 */
export function dashRanking(matrix: Matrix): number[] {
  if (matrix.values.length > MOST_CELLS || matrix.verbs.length > MOST_VERBS)
    throw new InputError(
      `Dash's ranking takes at most ${MOST_VERBS} verbs and ${MOST_CELLS} cells, and this table is larger.`,
      'Use fewer verbs or features.',
    );
  const columns = scaledColumns(matrix);
  const left = columns.flatMap((column, feature) => (column ? { column, feature } : []));
  const ranking = [...columns.keys()].filter((feature) => !columns[feature]);
  const squares = new Float64Array((matrix.verbs.length * (matrix.verbs.length - 1)) / 2);
  const [distances, table] = [squares.slice(), entropyTable()];
  for (const { column } of left) addSquares(squares, column, 1);
  while (left.length > 0) {
    const entropies = left.map(({ column }) => entropyWithout(column, squares, distances, table));
    const [dropped] = left.splice(entropies.lastIndexOf(Math.min(...entropies)), 1);
    addSquares(squares, dropped.column, -1);
    ranking.unshift(dropped.feature);
  }
  return ranking;
}
