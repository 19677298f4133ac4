export interface CountColumns {
  readonly role: Int32Array;
  readonly word: Int32Array;
  readonly count: Float64Array;
}

export const emptyColumns = (rows: number): CountColumns => ({
  role: new Int32Array(rows),
  word: new Int32Array(rows),
  count: new Float64Array(rows),
});

export const sliceColumns = ({ role, word, count }: CountColumns, start: number, end: number): CountColumns => ({
  role: role.subarray(start, end),
  word: word.subarray(start, end),
  count: count.subarray(start, end),
});
