import { existsSync } from 'node:fs';
import { rmdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldWord } from '../core/spelling.ts';
import { replaceFiles, type Writer } from '../io/atomic.ts';
import type { Database } from '../io/database/database.ts';
import { identifier, joined, type Sql, sql } from '../io/database/sql.ts';
import { checkOutputFolder } from '../io/output.ts';
import { INDEX_FILES, INDEX_FORMAT, isIndex, MANIFEST, type Manifest, needsUses } from '../uses/folder.ts';
import { USES, type UseTables } from '../uses/tables.ts';
import { withSum } from './gather.ts';
import type { CountOptions } from './options.ts';
import type { ProfileReader, ProfileSummary } from './profile.ts';
import { openProfile } from './reader.ts';
import { sortSources } from './sort-sources.ts';
import { writeSum } from './sum.ts';

export interface IndexOptions extends CountOptions {
  /** Further files, by name, of what is learned from the whole corpus. */
  readonly learned?: Readonly<Record<string, (reader: ProfileReader) => Promise<Uint8Array>>>;
}

const PARTICIPLE_COLUMNS = ['document_id', 'sentence_id', 'start', 'end', 'lemma', 'markers', 'links'];
/** One verb's uses lie together, but their sentences are scattered, so those have the smallest groups. */
const ROWS_PER_GROUP = { uses: 2 ** 15, participles: 2 ** 15, sentences: 2 ** 11, documents: 2 ** 17 };

function queriesFor({ uses, sentences, documents }: UseTables): Record<keyof typeof ROWS_PER_GROUP, Sql> {
  const byVerb = (columns: readonly string[], test: Sql): Sql => sql`
    SELECT verbs.verb, ${joined(columns.map(identifier))} FROM ${uses} LEFT JOIN verbs USING (lemma)
    WHERE ${test} ORDER BY verbs.verb, sentence_id, start, lemma`;
  return {
    uses: byVerb(Object.keys(USES), sql`frame IS NOT NULL`),
    participles: byVerb(PARTICIPLE_COLUMNS, sql`frame IS NULL`),
    sentences: sql`FROM ${sentences} ORDER BY sentence_id`,
    documents: sql`FROM ${documents} ORDER BY document_id`,
  };
}

/** Makes the table `verbs`: the verb that each stored lemma is shown as. */
async function nameVerbs(database: Database, reader: ProfileReader): Promise<void> {
  const stored = [...reader.lexicon.map(({ verb }) => foldWord(verb)), ...reader.lemmas.merged.map(({ verb }) => verb)];
  const lemmas = stored.filter((lemma) => reader.verbOf(lemma) !== undefined);
  const verbs = lemmas.map((lemma) => reader.verbOf(lemma) as string);
  await database.run(sql`CREATE TABLE verbs AS SELECT unnest(${lemmas}) AS lemma, unnest(${verbs}) AS verb`);
}

/** Indexes corpora, and adds in the indexes among the sources. */
export async function writeIndex(sources: readonly string[], options: IndexOptions): Promise<ProfileSummary> {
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
    for (const [table, query] of Object.entries(queriesFor(tables as UseTables)) as [
      keyof typeof ROWS_PER_GROUP,
      Sql,
    ][])
      writers[INDEX_FILES[table]] = (draft) =>
        database.writeParquet(query, draft, { compression: 'zstd', rowsPerGroup: ROWS_PER_GROUP[table] });
    for (const [name, learn] of Object.entries(learned))
      writers[name] = async (draft) => writeFile(draft, await learn(reader));

    const manifest = { format: INDEX_FORMAT, bytes: {} as Record<string, number> } satisfies Manifest;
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
