import { grown } from '../../core/grown.ts';

/** A column holds single values, a list of them, or a list of records. */
export type ColumnType = 'text' | 'integer' | 'boolean' | readonly [ColumnType] | TableSchema;
export interface TableSchema {
  readonly [column: string]: ColumnType;
}

/** DuckDB takes at most so many rows at once. */
const CHUNK_ROWS = 2048;

/** A text is four numbers, as in DuckDB's `duckdb_string_t`: its length in bytes, and then up to 12 bytes. */
export const TEXT_WIDTH = 4;
/** A list is a 64-bit offset and a 64-bit length. */
const LIST_WIDTH = 4;

/** One column of a chunk, laid out as DuckDB has it in memory. Plain data, so that it can pass between threads. */
export interface Vector {
  readonly values: Int32Array<ArrayBuffer>;
  /** A bit for each row, which is 0 where the value is null. */
  readonly validity: Int32Array<ArrayBuffer>;
  /** Texts that do not fit into `values`, and their rows. */
  readonly longTexts: readonly string[];
  readonly longRows: readonly number[];
  /** A record's fields, or a list's items. */
  readonly children: readonly Vector[];
  readonly length: number;
}

/** Fills one column, row by row. A row that is given no value is null. */
export class VectorWriter {
  #values = new Int32Array(0);
  #validity = new Int32Array(0);
  #longTexts: string[] = [];
  #longRows: number[] = [];
  /** The items of all the rows' lists. */
  #items = 0;
  readonly #width: number;
  readonly #isList: boolean;
  readonly children: readonly VectorWriter[];
  readonly fields: Readonly<Record<string, VectorWriter>>;

  constructor(type: ColumnType) {
    const inner = typeof type === 'string' ? [] : Object.entries(type);
    this.#isList = Array.isArray(type);
    this.#width = type === 'text' ? TEXT_WIDTH : this.#isList ? LIST_WIDTH : inner.length > 0 ? 0 : 1;
    this.fields = Object.fromEntries(inner.map(([name, child]) => [name, new VectorWriter(child)]));
    this.children = Object.values(this.fields);
  }

  /** Marks a row as not null, and returns where its value starts. */
  fill(row: number): number {
    if (row >> 5 >= this.#validity.length) this.#makeRoom(row + 1);
    this.#validity[row >> 5] |= 1 << row;
    return row * this.#width;
  }

  #makeRoom(rows: number): void {
    // DuckDB reads validity 64 bits at a time.
    this.#validity = grown(this.#validity, 2 * Math.ceil(rows / 64));
    this.#values = grown(this.#values, 32 * this.#validity.length * this.#width);
  }

  integer(row: number, value: number): void {
    const at = this.fill(row);
    this.#values[at] = value;
  }

  text(row: number, text: string): void {
    this.fill(row);
    this.#longRows.push(row);
    this.#longTexts.push(text);
  }

  /** A text that is laid out already, at `from` in `texts`. */
  shortText(row: number, texts: Int32Array, from: number): void {
    const at = this.fill(row);
    const values = this.#values;
    values[at] = texts[from];
    values[at + 1] = texts[from + 1];
    values[at + 2] = texts[from + 2];
    values[at + 3] = texts[from + 3];
  }

  /** Gives a row an empty list. */
  list(row: number): void {
    this.integer(row, this.#items);
  }

  /** Lengthens the last list, and returns the new item's row in `children[0]`. */
  item(row: number): number {
    this.#values[row * LIST_WIDTH + 2]++;
    this.children[0].fill(this.#items);
    return this.#items++;
  }

  /** Hands over so many rows, and starts again from row 0. */
  take(length: number): Vector {
    this.#makeRoom(length);
    const vector = {
      values: this.#values.slice(0, length * this.#width),
      validity: this.#validity.slice(0, 2 * Math.ceil(length / 64)),
      longTexts: this.#longTexts,
      longRows: this.#longRows,
      children: this.children.map((child) => child.take(this.#isList ? this.#items : length)),
      length,
    };
    this.#values.fill(0, 0, vector.values.length);
    this.#validity.fill(0, 0, vector.validity.length);
    [this.#longTexts, this.#longRows, this.#items] = [[], [], 0];
    return vector;
  }
}

/** Gathers a table's rows for a `TableFiller`, without a call into DuckDB for each value. */
export class ChunkWriter<Columns extends TableSchema> {
  readonly columns: Readonly<Record<keyof Columns, VectorWriter>>;
  readonly #record: VectorWriter;
  readonly #chunks: Vector[] = [];
  #rows = 0;

  constructor(schema: Columns) {
    this.#record = new VectorWriter(schema);
    this.columns = this.#record.fields as this['columns'];
  }

  /** Starts a row, and returns its number for the columns. */
  addRow(): number {
    if (this.#rows === CHUNK_ROWS) this.#close();
    return this.#rows++;
  }

  #close(): void {
    if (this.#rows > 0) this.#chunks.push(this.#record.take(this.#rows));
    this.#rows = 0;
  }

  take(): Vector[] {
    this.#close();
    return this.#chunks.splice(0);
  }
}
