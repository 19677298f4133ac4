import type { Vocabulary } from '../../corpus/vocabulary.ts';
import { type DictionaryColumn, decodeColumn, paddedViewOf, startsOf } from '../../io/dictionary-column.ts';
import { COLUMNS, type ColumnName } from './layout.ts';
import { type Group, readBytes } from './open.ts';

export function readColumn(descriptor: number, group: Group, name: ColumnName): DictionaryColumn {
  const column = COLUMNS.indexOf(name);
  const chunk = readBytes(descriptor, group.bounds[column], group.bounds[column + 1]);
  return decodeColumn(chunk, group.rows, group.codec, group.isNullable[column]);
}

/** Gives the vocabulary's id for a dictionary's string. Each is looked up once, and only if it is asked for. */
export class DictionaryIds {
  readonly #vocabulary: Vocabulary;
  readonly #bytes: DataView;
  readonly #starts: Int32Array;
  readonly #ids: Int32Array;

  constructor(column: DictionaryColumn, vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#bytes = paddedViewOf(column.dictionary);
    this.#starts = startsOf(column);
    this.#ids = new Int32Array(column.size).fill(-1);
  }

  at(index: number): number {
    const ids = this.#ids;
    if (ids[index] < 0)
      ids[index] = this.#vocabulary.idOfBytes(this.#bytes, this.#starts[index] + 4, this.#starts[index + 1]);
    return ids[index];
  }
}
