import { closeSync } from 'node:fs';
import { addTo } from '../../core/maps.ts';
import { offsetsOf, verbFinder } from '../pick.ts';
import type { Example, LexiconEntry, Profile, ProfileInfo } from '../profile.ts';
import { emptyColumns, sliceColumns } from '../rows.ts';
import { type ExampleCell, examplesIn } from './examples.ts';
import type { Group, ProfileFile } from './open.ts';
import { CountReader, readExamples } from './read-group.ts';

interface StoredVerb extends LexiconEntry {
  /** Its first row in the file. */
  readonly start: number;
  readonly rows: number;
}

/** As many of a verb's rows as lie in one group. */
interface Stretch {
  /** The verb's place in the list that was asked for. */
  readonly place: number;
  /** Its first row, in the group and among the verb's. */
  readonly start: number;
  readonly offset: number;
  readonly rows: number;
}

/** A participle seen only before nouns has rows, which a merge needs, but is not yet a verb of the lexicon. */
function storedVerbs({ verbLists }: ProfileFile): StoredVerb[] {
  const stored: StoredVerb[] = [];
  let start = 0;
  for (const { verbs, spellings, uses, rows } of verbLists)
    for (let i = 0; i < verbs.length; start += rows[i++])
      if (uses[i] > 0) stored.push({ verb: spellings[i] || verbs[i], uses: uses[i], start, rows: rows[i] });
  return stored;
}

/** Each group that holds some of the verbs' rows, so that it is decoded once. */
function byGroup(verbs: readonly StoredVerb[], groups: readonly Group[]): Map<Group, Stretch[]> {
  const stretches = new Map<Group, Stretch[]>();
  for (const [place, verb] of verbs.entries())
    for (const group of groups) {
      const first = Math.max(verb.start, group.start);
      const rows = Math.min(verb.start + verb.rows, group.start + group.rows) - first;
      if (rows > 0) addTo(stretches, group, { place, start: first - group.start, offset: first - verb.start, rows });
    }
  return stretches;
}

// A reader keeps its file open, so that it still reads what it checked after the file is replaced or removed.
const descriptors = new FinalizationRegistry(closeSync);

/** The verbs of a profile's file as they were counted. */
export class StoredProfile {
  readonly info: ProfileInfo;
  readonly checksum: string;
  readonly lexicon: readonly LexiconEntry[];
  readonly #descriptor: number;
  readonly #groups: readonly Group[];
  readonly #verbs: readonly StoredVerb[];
  #placesOf?: (wanted: readonly string[]) => number[];

  constructor(
    descriptor: number,
    file: ProfileFile,
    readonly index?: string,
  ) {
    this.#groups = file.groups;
    this.info = file.info;
    this.checksum = file.checksum;
    this.#descriptor = descriptor;
    this.#verbs = storedVerbs(file);
    this.lexicon = this.#verbs.map(({ verb, uses }) => ({ verb, uses }));
    descriptors.register(this, descriptor);
  }

  #find(wanted: readonly string[]): StoredVerb[] {
    this.#placesOf ??= verbFinder(this.#verbs.map(({ verb }) => verb));
    return this.#placesOf(wanted).map((place) => this.#verbs[place]);
  }

  async counts(wanted?: readonly string[]): Promise<Profile> {
    const verbs = wanted ? this.#find(wanted) : this.#verbs;
    const offsets = offsetsOf(verbs.map(({ rows }) => rows));
    const columns = emptyColumns(offsets[verbs.length]);
    const reader = new CountReader();
    for (const [group, stretches] of byGroup(verbs, this.#groups)) {
      reader.load(this.#descriptor, group);
      for (const { place, start, offset, rows } of stretches)
        reader.fill(start, sliceColumns(columns, offsets[place] + offset, offsets[place] + offset + rows));
    }
    return {
      info: this.info,
      verbs: verbs.map(({ verb }) => verb),
      uses: Float64Array.from(verbs, ({ uses }) => uses),
      roles: reader.roles,
      words: Array.from({ length: reader.words.size }, (_, id) => reader.words.text(id)),
      offsets,
      ...columns,
    };
  }

  /** For each of some verbs, the examples of the stored verbs that are its `parts`. */
  async examples(
    wanted: readonly { readonly verb: string; readonly parts: readonly string[] }[],
  ): Promise<[part: string, Example][]> {
    if (!this.info.hasExamples) return [];
    const parts = wanted.flatMap(({ parts }, owner) => this.#find(parts).map((part) => ({ ...part, owner })));
    const cells: [string, ExampleCell][][] = wanted.map(() => []);
    for (const [group, stretches] of byGroup(parts, this.#groups)) {
      const cellsAt = readExamples(this.#descriptor, group);
      for (const { place, start, rows } of stretches)
        cells[parts[place].owner].push(
          ...cellsAt(start, rows).map((cell): [string, ExampleCell] => [parts[place].verb, cell]),
        );
    }
    return wanted.flatMap(({ verb }, owner) => examplesIn(verb, cells[owner]));
  }
}
