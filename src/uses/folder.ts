import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { commandName, offPage } from '../core/options.ts';
import { parquet, type Sql, sql, unionOf } from '../io/database/sql.ts';
import { reading } from '../io/system-errors.ts';
import type { UseTables } from './tables.ts';

/** Rises when a release writes what an earlier one would misread. */
export const INDEX_FORMAT = 1;
export const MANIFEST = 'verbarium-index.json';

export const INDEX_FILES = {
  profile: 'profile.parquet',
  uses: 'uses.parquet',
  participles: 'participles.parquet',
  sentences: 'sentences.parquet',
  documents: 'documents.parquet',
} as const;

/** It is written last, so the files that it lists are whole. */
export interface Manifest {
  readonly format: number;
  readonly language: string;
  /** Each file's size. Checksums of them all would take longer than most questions. */
  readonly bytes: Readonly<Record<string, number>>;
}

export const isIndex = (path: string): boolean => existsSync(join(path, MANIFEST));

export const indexFile = (folder: string, table: keyof typeof INDEX_FILES): string => join(folder, INDEX_FILES[table]);

export const needsUses = (file: string): InputError =>
  new InputError(
    'This needs single uses, but a profile holds only their counts.',
    offPage(`Make an index of the corpus with ${commandName('index')}, and give that.`, 'Give the corpus itself.'),
    { file },
  );

/** Refuses an index that is cut off, altered or of a later release. */
export async function readManifest(folder: string): Promise<Manifest> {
  const damaged = (file: string): InputError =>
    new InputError(
      'This file of the index is missing, cut off or altered.',
      'Copy it again, or make the index again.',
      { file },
    );
  const path = join(folder, MANIFEST);
  const text = await reading(path, () => readFile(path, 'utf8'));
  let manifest: Partial<Manifest>;
  try {
    manifest = { ...JSON.parse(text) };
  } catch {
    throw damaged(path);
  }
  if (Number(manifest.format) > INDEX_FORMAT)
    throw new InputError(`This index has format ${manifest.format}, from a later release.`, 'Upgrade Verbarium.', {
      file: folder,
    });
  for (const name of new Set([...Object.values(INDEX_FILES), ...Object.keys(manifest.bytes ?? {})])) {
    const status = await stat(join(folder, name)).catch(() => undefined);
    if (!status || status.size !== manifest.bytes?.[name]) throw damaged(join(folder, name));
  }
  return manifest as Manifest;
}

/** In these, `uses` also has the column `verb`: what the `lemma` was judged to be, or null if it was set aside. */
export function tablesOfIndex(
  folder: string,
  rows: readonly ('uses' | 'participles')[] = ['uses', 'participles'],
): UseTables {
  const table = (name: keyof typeof INDEX_FILES): Sql => parquet(indexFile(folder, name));
  const parts = rows.map((name) => sql`FROM ${table(name)}`);
  // Participles have only some of the columns.
  if (!rows.includes('uses')) parts.push(sql`FROM ${table('uses')} LIMIT 0`);
  return { uses: unionOf(parts), sentences: table('sentences'), documents: table('documents') };
}
