import { gunzipSync } from 'node:zlib';
import { snappyUncompress } from 'hyparquet/src/snappy.js';
import { deserializeTCompactProtocol, readVarInt } from 'hyparquet/src/thrift.js';

/** A column as Parquet's dictionary encoding has it. A general reader would make a string for each row. */
export interface DictionaryColumn {
  /** Its values, in Parquet's plain encoding. */
  readonly dictionary: Buffer;
  readonly size: number;
  readonly indices: Int32Array;
}

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** For reading four bytes at a time up to the very end. */
export const paddedViewOf = (bytes: Buffer): DataView => viewOf(Buffer.concat([bytes], bytes.length + 4));

/** Parquet's mix of repeated and bit-packed values, of up to 25 bits. */
function unpackIndices(page: Buffer, indices: Int32Array): void {
  const width = page[0];
  const mask = 2 ** width - 1;
  const view = paddedViewOf(page);
  const reader = { view, offset: 1 };
  for (let row = 0; row < indices.length; ) {
    const header = readVarInt(reader);
    const length = header >> 1;
    if (header & 1) {
      const end = Math.min(row + 8 * length, indices.length);
      for (let bit = 8 * reader.offset; row < end; bit += width)
        indices[row++] = (view.getInt32(bit >>> 3, true) >>> (bit & 7)) & mask;
      reader.offset += length * width;
    } else {
      indices.fill(view.getInt32(reader.offset, true) & mask, row, row + length);
      row += length;
      reader.offset += (width + 7) >> 3;
    }
  }
}

function decompressed(stored: Buffer, size: number, codec: string | undefined): Buffer {
  if (codec === 'GZIP') return gunzipSync(stored, { chunkSize: size + 64 });
  const page = Buffer.allocUnsafe(size);
  snappyUncompress(stored, page);
  return page;
}

/** Decodes a column chunk that has no nulls, packed with gzip or Snappy. */
export function decodeColumn(
  chunk: Buffer,
  rows: number,
  codec: string | undefined,
  isNullable: boolean,
): DictionaryColumn {
  const reader = { view: viewOf(chunk), offset: 0 };
  const nextPage = (): { page: Buffer; values: number } => {
    const { field_2: size, field_3: stored, field_5: data, field_7: dictionary } = deserializeTCompactProtocol(reader);
    reader.offset += stored;
    const page = decompressed(chunk.subarray(reader.offset - stored, reader.offset), size, codec);
    return { page, values: (data ?? dictionary).field_1 };
  };
  const { page: dictionary, values: size } = nextPage();
  const indices = new Int32Array(rows);
  for (let row = 0; row < rows; ) {
    const { page, values } = nextPage();
    // No value is null, so the levels that would say so are passed over.
    unpackIndices(isNullable ? page.subarray(4 + page.readUInt32LE()) : page, indices.subarray(row, row + values));
    row += values;
  }
  return { dictionary, size, indices };
}

/** Where each string of a dictionary starts, with the four bytes of its length. */
export function startsOf({ dictionary, size }: DictionaryColumn): Int32Array {
  const view = viewOf(dictionary);
  const starts = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) starts[i + 1] = starts[i] + 4 + view.getInt32(starts[i], true);
  return starts;
}

/** Finds a dictionary's strings by their index. */
export function valuesOf(column: DictionaryColumn): (index: number) => Buffer {
  const { dictionary } = column;
  const starts = startsOf(column);
  return (index) => dictionary.subarray(starts[index] + 4, starts[index + 1]);
}
