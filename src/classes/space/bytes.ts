import { type Dense, denseRow, unitRows } from '../../algebra/dense.ts';

/** A byte for each value, on each row's own scale: a quarter of the size, for an error in a cosine of about 0.001. */
export function toBytes(vectors: Dense): Int8Array {
  const bytes = new Int8Array(vectors.values.length);
  for (let verb = 0, cell = 0; verb < vectors.rows; verb++) {
    const row = denseRow(vectors, verb);
    const scale = 127 / row.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    for (let i = 0; i < row.length; i++) bytes[cell++] = Math.round(row[i] * scale);
  }
  return bytes;
}

export const fromBytes = (bytes: Int8Array, rows: number): Dense =>
  unitRows({ rows, columns: bytes.length / rows, values: new Float32Array(bytes) });
