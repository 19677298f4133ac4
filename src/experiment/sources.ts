import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../core/errors.ts';
import { type Matrix, rowOf } from '../core/shapes.ts';
import { grouped, someOf } from '../core/wording.ts';
import { submatrix } from '../features/columns.ts';
import { checksum } from '../io/checksum.ts';
import { listFiles, type SourceFile } from '../io/sources.ts';
import { reading } from '../io/system-errors.ts';
import { readMatrix } from '../io/tables/read.ts';
import { decodeText } from '../io/text.ts';
import { describeVerbs } from '../papers/schulte-im-walde/descriptions.ts';
import { subcategorisationOfTables } from '../papers/schulte-im-walde/subcategorisation.ts';
import { isPruned } from '../profile/info.ts';
import type { LexiconEntry, Profile, ProfileReader } from '../profile/profile.ts';
import { type OpeningOptions, openSource } from '../profile/source.ts';
import { sortSources } from '../profile/sources/sort-sources.ts';
import { loadResources } from '../study/resources.ts';
import { type Resources, spaces } from '../study/spaces.ts';
import { remembered } from './remembered.ts';
import type { Settings } from './spec/settings.ts';
import { Unavailable } from './unavailable.ts';

/** Where the numbers come from: a profile, the thesis's frequency tables, or a user's table of features. */
export interface TableSource {
  readonly description: string;
  readonly checksum: string;
  readonly lexicon: readonly LexiconEntry[];
  /** For what only a profile can give. */
  reader(): ProfileReader;
  /** These verbs, which are in its lexicon, in this order. */
  matrix(verbs: readonly string[], settings: Settings): Promise<Matrix>;
}

function noProfile(): never {
  throw new Unavailable('This needs a profile or a corpus, and the source is a table.');
}

function profileSource(reader: ProfileReader, paths: readonly string[]): TableSource {
  const { info } = reader;
  const [counts, resources] = [remembered<Promise<Profile>>(), remembered<Promise<Resources>>()];
  const name = paths.length > 0 ? someOf(paths.map((path) => basename(path))) : 'the built-in profile';
  return {
    description: `${name} (${info.language}, ${grouped(info.words)} tokens${isPruned(info) ? ', pruned' : ''})`,
    checksum: reader.checksum,
    lexicon: reader.lexicon,
    reader: () => reader,
    async matrix(verbs, { space = '', ...description }) {
      const { needs, build } = spaces[space];
      const needed = await resources([needs, needs.includes('lexicon') && verbs], () =>
        loadResources(reader, needs, verbs),
      );
      if (needs.includes('nounClasses') && !needed.nounClasses)
        throw new Unavailable('Only English and German have noun classes.');
      return build(await counts(verbs, () => reader.counts(verbs)), needed, description);
    },
  };
}

function tableSource(paths: readonly string[], tables: readonly Matrix[], matrix: TableSource['matrix']): TableSource {
  const [first] = tables;
  const usesOf = (row: number): number => rowOf(first, row).reduce((sum, count) => sum + count, 0);
  return {
    description: someOf(paths.map((path) => basename(path))),
    checksum: checksum(JSON.stringify(tables.map((table) => [table.verbs, table.features, table.values.join()]))),
    lexicon: first.verbs.map((verb, row) => ({ verb, uses: usesOf(row) })),
    reader: noProfile,
    matrix,
  };
}

async function frequencySource(
  paths: readonly string[],
  { language = 'de', warn }: OpeningOptions,
): Promise<TableSource> {
  if (paths.length > 2)
    throw new InputError(`There are ${paths.length} frequency tables.`, 'Give one of frames, and one with their PPs.');
  const tables = await Promise.all(paths.map((path) => readMatrix(path, { warn })));
  const [frames, withPps] = tables.toSorted((a, b) => a.features.length - b.features.length);
  const known = new Map(subcategorisationOfTables(frames, withPps).map((verb) => [verb.verb, verb]));
  const hasPps = [...known.values()].some(({ pps }) => pps.size > 0);
  return tableSource(paths, [frames, withPps ?? frames], async (verbs, { space, ppMode = 'substitute', pps }) => {
    if (space !== 'frames' && (space !== 'frames-pp' || !hasPps))
      throw new Unavailable(`The frequency tables lack the counts for the space "${space}".`);
    const chosen = verbs.flatMap((verb) => known.get(verb) ?? []);
    return describeVerbs(chosen, language, space === 'frames' ? {} : { ppMode, pps });
  });
}

const HEADER_BYTES = 65_535;

/** A corpus may be a CSV file too, but its first line names no frames. */
async function isFrequencyTable({ path, size, found }: SourceFile): Promise<boolean> {
  if (/\.xlsx$/i.test(path)) return !found || /^frames/i.test(basename(path));
  if (size === undefined || !/\.[ct]sv$/i.test(path)) return false;
  const start = await reading(path, () => buffer(createReadStream(path, { end: HEADER_BYTES })));
  const [firstLine] = decodeText(start).split(/[\r\n]/, 1);
  const headings = firstLine.replaceAll('"', '').split(/[\t,;]/);
  return headings.includes('n') && headings.includes('na');
}

async function frequencyTablesIn(source: readonly string[]): Promise<string[]> {
  const tables: string[] = [];
  const others: string[] = [];
  for (const file of await listFiles(source))
    if (!/^(readme|licen[cs]e)/i.test(basename(file.path)))
      ((await isFrequencyTable(file)) ? tables : others).push(file.path);
  if (tables.length === 0 || others.length === 0) return tables;
  throw new InputError(
    `This is a table of frames, but the source has other files too, such as ${others[0]}.`,
    'Name either the tables or the corpus.',
    { file: tables[0] },
  );
}

export async function openSourceOf(
  { source = [], table, lang }: Settings,
  options: OpeningOptions,
): Promise<TableSource> {
  if (table !== undefined) {
    const whole = await readMatrix(table, options);
    return tableSource([table], [whole], async (verbs) => {
      const rows = new Map(whole.verbs.map((verb, row) => [verb, row]));
      return submatrix(whole, { rows: verbs.flatMap((verb) => rows.get(verb) ?? []) });
    });
  }
  const { language = lang } = options;
  const tables = await frequencyTablesIn(source);
  if (tables.length > 0) return frequencySource(tables, { ...options, language });
  // A profile knows its language. If the spec is for another, it is the spec that an error should name.
  const isProfile = source.length > 0 && (await sortSources(source)).corpora.length === 0;
  const reader = await openSource(source, isProfile ? options : { ...options, language });
  if (lang !== undefined && lang !== reader.info.language)
    throw new InputError(
      `The spec is for the language "${lang}", and the source is "${reader.info.language}".`,
      'Give another source, or change "lang" in a copy of the spec.',
    );
  return profileSource(reader, source);
}
