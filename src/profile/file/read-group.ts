import { Vocabulary } from '../../corpus/vocabulary.ts';
import type { Role } from '../../grammar/facts.ts';
import { type DictionaryColumn, valuesOf } from '../../io/dictionary-column.ts';
import type { CountColumns } from '../rows.ts';
import type { ExampleCell } from './examples.ts';
import type { Group } from './open.ts';
import { DictionaryIds, readColumn } from './read-column.ts';

/** The role's columns first. */
const COUNT_COLUMNS = ['kind', 'frame', 'slot', 'tag', 'word', 'count'] as const;
const ROLE_FIELDS = 4;

/** Decodes the counts of one row group after another, into one numbering of their words and roles. */
export class CountReader {
  readonly words = new Vocabulary();
  readonly roles: Role[] = [];
  readonly #labels = new Vocabulary();
  /** Numbers each role by the bytes of its labels' ids. */
  readonly #roleIds = new Vocabulary();
  readonly #roleKey = new DataView(new ArrayBuffer(4 * ROLE_FIELDS + 4));
  #columns: DictionaryColumn[] = [];
  #ids: DictionaryIds[] = [];
  #counts = new Float64Array(0);

  load(descriptor: number, group: Group): void {
    this.#columns = COUNT_COLUMNS.map((name) => readColumn(descriptor, group, name));
    this.#ids = this.#columns
      .slice(0, -1)
      .map((column, i) => new DictionaryIds(column, i < ROLE_FIELDS ? this.#labels : this.words));
    const [{ size, dictionary }] = this.#columns.slice(-1);
    this.#counts = Float64Array.from({ length: size }, (_, i) => dictionary.readUIntLE(8 * i, 6));
  }

  #roleAt(row: number): number {
    const key = this.#roleKey;
    for (let i = 0; i < ROLE_FIELDS; i++) key.setInt32(4 * i, this.#ids[i].at(this.#columns[i].indices[row]), true);
    const id = this.#roleIds.idOfBytes(key, 0, 4 * ROLE_FIELDS) - 1;
    if (id === this.roles.length) this.roles.push(this.#roleOfKey());
    return id;
  }

  #roleOfKey(): Role {
    const [kind, frame, slot, tag] = [0, 1, 2, 3].map((i) => this.#labels.text(this.#roleKey.getInt32(4 * i, true)));
    return { kind: kind as Role['kind'], frame, slot, tag };
  }

  /** Fills some columns with the loaded group's rows from `start` on. */
  fill(start: number, { role, word, count }: CountColumns): void {
    const [kinds, frames, slots, tags, words, counts] = this.#columns.map(({ indices }) => indices);
    const wordIds = this.#ids[ROLE_FIELDS];
    const values = this.#counts;
    for (let i = 0, row = start, id = 0; i < role.length; i++, row++) {
      const last = row - 1;
      const sameRole =
        i > 0 &&
        tags[row] === tags[last] &&
        slots[row] === slots[last] &&
        frames[row] === frames[last] &&
        kinds[row] === kinds[last];
      if (!sameRole) id = this.#roleAt(row);
      role[i] = id;
      word[i] = wordIds.at(words[row]);
      count[i] = values[counts[row]];
    }
  }
}

/** Decodes a row group's examples. The function returned gives those of some rows. */
export function readExamples(descriptor: number, group: Group): (start: number, rows: number) => ExampleCell[] {
  const frames = readColumn(descriptor, group, 'frame');
  const cells = readColumn(descriptor, group, 'examples');
  const [frameAt, cellAt] = [frames, cells].map(valuesOf);
  return (start, rows) => {
    const found: ExampleCell[] = [];
    for (let row = start, last = -1; row < start + rows; last = cells.indices[row++]) {
      // Nearly all rows have the same empty cell.
      const cell = cells.indices[row] === last ? undefined : cellAt(cells.indices[row]);
      if (cell?.length) found.push([frameAt(frames.indices[row]).toString(), cell.toString()]);
    }
    return found;
  };
}
