import { existsSync } from 'node:fs';
import { rmdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFiles, type Writer } from '../io/atomic.ts';
import { identifier, joined, type Sql, sql } from '../io/database/sql.ts';
import { checkOutputFolder } from '../io/output.ts';
import { judgedUses } from '../uses/as-parsed.ts';
import { INDEX_FILES, INDEX_FORMAT, isIndex, MANIFEST, type Manifest, needsUses } from '../uses/folder.ts';
import { USES, type UseTables } from '../uses/tables.ts';
import { nameVerbs } from './name-verbs.ts';
import type { CountingOptions } from './options.ts';
import type { ProfileReader, ProfileSummary } from './profile.ts';
import { openProfile } from './reader.ts';
import { withSum } from './sources/gather.ts';
import { sortSources } from './sources/sort-sources.ts';
import { writeSum } from './sum/sum.ts';

export interface IndexingOptions extends CountingOptions {
  /** Further files, by name, of what is learned from the whole corpus. */
  readonly learned?: Readonly<Record<string, (reader: ProfileReader) => Promise<Uint8Array>>>;
}

const PARTICIPLE_COLUMNS = ['document_id', 'sentence_id', 'start', 'end', 'lemma', 'markers', 'links', 'rank'];

/** One verb's uses lie together, but their sentences are scattered, so those have the smallest groups. */
function tablesToWrite({ uses, sentences, documents }: UseTables): [name: string, rows: Sql, rowsPerGroup: number][] {
  const byVerb = (columns: readonly string[], test: Sql): Sql => sql`
    SELECT verbs.verb, ${joined(columns.map(identifier))} FROM ${judgedUses(uses, sql`false_doubles`)} LEFT JOIN verbs USING (lemma)
    WHERE ${test} ORDER BY verbs.verb, sentence_id, start, lemma`;
  return [
    [INDEX_FILES.uses, byVerb([...Object.keys(USES), 'as_parsed'], sql`frame IS NOT NULL`), 2 ** 15],
    [INDEX_FILES.participles, byVerb(PARTICIPLE_COLUMNS, sql`frame IS NULL`), 2 ** 15],
    [INDEX_FILES.sentences, sql`FROM ${sentences} ORDER BY sentence_id`, 2 ** 11],
    [INDEX_FILES.documents, sql`FROM ${documents} ORDER BY document_id`, 2 ** 17],
  ];
}

/** Indexes corpora, and adds in the indexes among the sources. */
export async function writeIndex(sources: readonly string[], options: IndexingOptions): Promise<ProfileSummary> {
  const { out, learned = {} } = options;
  const sorted = await sortSources(sources);
  if (sorted.profiles.length > 0) throw needsUses(sorted.profiles[0]);
  const inputs = sorted.indexes.map((index) => join(index, MANIFEST));
  const isOurs = (): boolean => isIndex(out);
  await checkOutputFolder(out, [MANIFEST, ...Object.values(INDEX_FILES), ...Object.keys(learned)], { inputs, isOurs });
  const isNew = !existsSync(out);

  return withSum(sorted, options, async (sum) => {
    const { database, tables, onProgress } = sum;
    let summary!: ProfileSummary;
    let reader!: ProfileReader;
    const writers: Record<string, Writer> = {
      async [INDEX_FILES.profile](draft) {
        const counting = { ...sum, onProgress: (share: number) => onProgress(share / 2) };
        summary = await writeSum(counting, draft, { ...options, headOrder: 'count' });
        reader = openProfile(draft);
        await nameVerbs(database, reader);
      },
    };
    for (const [name, query, rowsPerGroup] of tablesToWrite(tables as UseTables))
      writers[name] = (draft) => database.writeParquet(query, draft, { compression: 'zstd', rowsPerGroup });
    for (const [name, learn] of Object.entries(learned))
      writers[name] = async (draft) => writeFile(draft, await learn(reader));

    const manifest = {
      format: INDEX_FORMAT,
      language: sum.info.language,
      bytes: {} as Record<string, number>,
    } satisfies Manifest;
    const files = Object.entries(writers).map(([name, write], i, all): [string, Writer] => [
      join(out, name),
      async (draft) => {
        await write(draft);
        manifest.bytes[name] = (await stat(draft)).size;
        onProgress(1 / 2 + i / all.length / 2);
      },
    ]);
    try {
      await replaceFiles([
        ...files,
        [join(out, MANIFEST), (draft) => writeFile(draft, `${JSON.stringify(manifest)}\n`)],
      ]);
    } catch (error) {
      if (isNew) await rmdir(out).catch(() => {});
      throw error;
    }
    onProgress(1);
    return summary;
  });
}
