import { crop, type Dense } from './dense.ts';
import { roundUp } from './heap.ts';
import { copyIn, HeapArray, kernel, padIn, withScratch } from './memory.ts';

/** Compressed sparse rows: row r has the entries from `starts[r]` up to `starts[r + 1]`, in the columns `indices`. */
export interface Sparse {
  readonly rows: number;
  readonly columns: number;
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

export function transposeSparse({ rows, columns, starts, indices, values }: Sparse): Sparse {
  const entries = starts[rows];
  const turned = {
    rows: columns,
    columns: rows,
    starts: new Int32Array(columns + 1),
    indices: new Int32Array(entries),
    values: new Float32Array(entries),
  };
  for (let entry = 0; entry < entries; entry++) turned.starts[indices[entry] + 1]++;
  for (let column = 0; column < columns; column++) turned.starts[column + 1] += turned.starts[column];
  const next = turned.starts.slice();
  for (let row = 0; row < rows; row++)
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const place = next[indices[entry]]++;
      turned.indices[place] = row;
      turned.values[place] = values[entry];
    }
  return turned;
}

function applySparse(product: 'sparseTimes' | 'sparseGramTimes', s: Sparse, x: Dense, height: number): Dense {
  if (s.columns !== x.rows) throw new RangeError(`${s.columns} columns cannot multiply ${x.rows} rows.`);
  return withScratch(() => {
    const width = roundUp(x.columns, 16);
    const out = new HeapArray(Float32Array, height * width);
    kernel[product](
      copyIn(Int32Array, s.starts).address,
      copyIn(Int32Array, s.indices).address,
      copyIn(Float32Array, s.values).address,
      s.rows,
      padIn(Float32Array, x, x.rows, width).address,
      width,
      out.address,
    );
    return crop(out.view, width, height, x.columns);
  });
}

/** S·X. For Sᵀ·X, pass `transposeSparse(s)`. */
export const multiplySparse = (s: Sparse, x: Dense): Dense => applySparse('sparseTimes', s, x, s.rows);

/** Sᵀ·S·X. */
export const multiplySparseGram = (s: Sparse, x: Dense): Dense => applySparse('sparseGramTimes', s, x, s.columns);
