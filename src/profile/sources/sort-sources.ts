import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isHidden } from '../../io/packed/signatures.ts';
import { listFiles, type SourceFile } from '../../io/sources.ts';
import { reading } from '../../io/system-errors.ts';
import { isIndex, readManifest } from '../../uses/folder.ts';
import { MAGIC } from '../file/layout.ts';
import { readBytes, withDescriptor } from '../file/open.ts';

export type SortedSources = Readonly<Record<'profiles' | 'indexes' | 'corpora', readonly string[]>>;

const isParquet = async ({ path, size }: SourceFile): Promise<boolean> =>
  size !== undefined &&
  reading(path, () => withDescriptor(path, (file) => readBytes(file, 0, MAGIC.length).toString() === MAGIC));

async function areParquet(files: readonly SourceFile[]): Promise<boolean> {
  for (const file of files) if (!(await isParquet(file))) return false;
  return files.length > 0;
}

async function indexesAt(source: string): Promise<string[]> {
  if (isIndex(source)) return [source];
  const names = await readdir(source).catch(() => []);
  const paths = names
    .filter((name) => !isHidden(name))
    .sort()
    .map((name) => join(source, name));
  return paths.every(isIndex) ? paths : [];
}

/** Tells sources apart by their content. A folder that holds nothing but profiles, or indexes, stands for them. */
export async function sortSources(sources: readonly string[]): Promise<SortedSources> {
  const sorted = { profiles: [] as string[], indexes: [] as string[], corpora: [] as string[] };
  for (const source of sources) {
    const indexes = await indexesAt(source);
    for (const index of indexes) await readManifest(index);
    sorted.indexes.push(...indexes);
    if (indexes.length > 0) continue;
    const files = await listFiles([source]);
    if (await areParquet(files)) sorted.profiles.push(...files.map(({ path }) => path));
    else sorted.corpora.push(source);
  }
  return sorted;
}
