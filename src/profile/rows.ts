export interface Columns {
  readonly role: Int32Array;
  readonly word: Int32Array;
  readonly count: Float64Array;
}

export const emptyColumns = (rows: number): Columns => ({
  role: new Int32Array(rows),
  word: new Int32Array(rows),
  count: new Float64Array(rows),
});

export const sliceColumns = ({ role, word, count }: Columns, start: number, end: number): Columns => ({
  role: role.subarray(start, end),
  word: word.subarray(start, end),
  count: count.subarray(start, end),
});
