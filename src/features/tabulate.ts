import type { Sparse } from '../algebra/sparse.ts';
import { grown } from '../core/grown.ts';
import { entry } from '../core/maps.ts';
import type { Role } from '../grammar/facts.ts';
import type { Profile } from '../profile/profile.ts';

/** Where a role's counts go. Roles that name the same heading add up. */
export interface FeatureKey {
  readonly name: string;
  /** One column for each word, in place of one for the heading. Pruned words are then left out. */
  readonly byWord?: boolean;
}

/** Verbs by columns, each of which is a heading and perhaps a word. */
export interface CountTable extends Sparse {
  readonly headings: readonly string[];
  readonly featureKeyOf: Int32Array;
  readonly wordOf: Int32Array;
}

const PAGE_BITS = 6;
const PAGE = 2 ** PAGE_BITS;

/**
 * Numbers (heading, word) pairs from 0. Each heading has a table by word, whose pages are made as they are needed.
 * Common words have low ids, so their pages stay in the cache, as the buckets of a hash table would not.
 */
class FeatureColumns {
  size = 0;
  heading = new Int32Array(PAGE);
  word = new Int32Array(PAGE);
  /** The place just after each column's latest entry in the table. */
  after = new Int32Array(PAGE);
  /** Where each page starts in `#cells`, or 0. */
  readonly #pages: Int32Array[];
  /** A column and 1 more, or 0. */
  #cells = new Int32Array(64 * PAGE);
  #used = PAGE;

  /** `words` says how many words each heading may have. */
  constructor(words: readonly number[]) {
    this.#pages = words.map((count) => new Int32Array(Math.ceil(count / PAGE)));
  }

  of(heading: number, word: number): number {
    const pages = this.#pages[heading];
    if (pages[word >> PAGE_BITS] === 0) {
      this.#cells = grown(this.#cells, this.#used + PAGE);
      pages[word >> PAGE_BITS] = this.#used;
      this.#used += PAGE;
    }
    const cell = pages[word >> PAGE_BITS] + (word & (PAGE - 1));
    if (this.#cells[cell] === 0) {
      if (this.size === this.word.length) this.#grow();
      this.heading[this.size] = heading;
      this.word[this.size] = word;
      this.#cells[cell] = ++this.size;
    }
    return this.#cells[cell] - 1;
  }

  #grow(): void {
    [this.heading, this.word, this.after] = [this.heading, this.word, this.after].map((field) =>
      grown(field, this.size + 1),
    );
  }
}

const runsByProfile = new WeakMap<Profile, Int32Array>();

/** Where each stretch of a verb's rows with one role starts, and the last ends. Most tables skip most roles. */
function runsOf(profile: Profile): Int32Array {
  const known = runsByProfile.get(profile);
  if (known) return known;
  const { offsets, role } = profile;
  const runs = new Int32Array(role.length + 1);
  let size = 0;
  for (let verb = 0; verb < profile.verbs.length; verb++)
    for (let row = offsets[verb]; row < offsets[verb + 1]; row++)
      if (row === offsets[verb] || role[row] !== role[row - 1]) runs[size++] = row;
  runs[size++] = role.length;
  runsByProfile.set(profile, runs.slice(0, size));
  return runs.subarray(0, size);
}

/** Adds a profile's counts up under the headings that `place` gives each role. */
export function tabulate(profile: Profile, place: (role: Role) => readonly FeatureKey[]): CountTable {
  const { offsets, role, word, count } = profile;
  const ids = new Map<string, number>();
  const widths: number[] = [];
  // A heading's id, doubled, and 1 more if it goes by word.
  const targets = profile.roles.map((each) =>
    place(each).map(({ name, byWord }) => {
      const id = entry(ids, name, () => widths.push(1) - 1);
      if (byWord) widths[id] = profile.words.length;
      return 2 * id + Number(byWord ?? false);
    }),
  );
  const sizes = Uint8Array.from(targets, ({ length }) => length);
  const runs = runsOf(profile);
  let most = 0;
  for (let run = 0; run + 1 < runs.length; run++) most += sizes[role[runs[run]]] * (runs[run + 1] - runs[run]);

  const columns = new FeatureColumns(widths);
  const starts = new Int32Array(offsets.length);
  const [indices, values] = [new Int32Array(most), new Float32Array(most)];
  let end = 0;
  const add = (column: number, value: number, verbStart: number): void => {
    const { after } = columns;
    if (after[column] > verbStart) values[after[column] - 1] += value;
    else {
      indices[end] = column;
      values[end] = value;
      after[column] = ++end;
    }
  };
  for (let verb = 0, run = 0; verb < profile.verbs.length; verb++) {
    const verbStart = end;
    for (; runs[run] < offsets[verb + 1]; run++) {
      const first = runs[run];
      if (sizes[role[first]] === 0) continue;
      const last = runs[run + 1];
      let sum = 0;
      for (let row = first; row < last; row++) sum += count[row];
      for (const target of targets[role[first]]) {
        if ((target & 1) === 0) add(columns.of(target >> 1, 0), sum, verbStart);
        else
          for (let row = first; row < last; row++)
            if (word[row] !== 0) add(columns.of(target >> 1, word[row]), count[row], verbStart);
      }
    }
    starts[verb + 1] = end;
  }
  return {
    rows: profile.verbs.length,
    columns: columns.size,
    starts,
    indices: indices.subarray(0, end),
    values: values.subarray(0, end),
    headings: [...ids.keys()],
    featureKeyOf: columns.heading.subarray(0, columns.size),
    wordOf: columns.word.subarray(0, columns.size),
  };
}
