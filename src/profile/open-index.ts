import { join } from 'node:path';
import { withTemporaryFolder } from '../io/temporary.ts';
import { needsUses } from '../uses/folder.ts';
import type { OpeningOptions } from './options.ts';
import { sortSources } from './sources/sort-sources.ts';

/**
 * Gives `use` the index of some sources, and a folder for its own temporary files. All but a single index is first
 * indexed or merged into that folder.
 */
export async function withIndex<Result>(
  sources: readonly string[],
  options: OpeningOptions,
  use: (index: string, scratch: string) => Promise<Result>,
): Promise<Result> {
  const { profiles, indexes, corpora } = await sortSources(sources);
  if (sources.length === 0 || profiles.length > 0) throw needsUses(profiles[0] ?? 'The built-in profile');
  return withTemporaryFolder(async (folder) => {
    const scratch = join(folder, 'scratch');
    if (corpora.length === 0 && indexes.length === 1 && options.metadata === undefined) return use(indexes[0], scratch);
    const out = join(folder, 'index');
    await (await import('./write-index.ts')).writeIndex(sources, { ...options, out, where: undefined });
    return use(out, scratch);
  });
}
