import { replaceFile } from '../io/atomic.ts';
import { checkOutput } from '../io/output.ts';
import { indexFile } from '../uses/folder.ts';
import { soundProfile } from './file/open.ts';
import type { CountingOptions } from './options.ts';
import type { ProfileSummary } from './profile.ts';
import { withSum } from './sources/gather.ts';
import { sortSources } from './sources/sort-sources.ts';
import { type SumOptions, writeSum } from './sum/sum.ts';

/** Counts corpora into a profile, and adds in the profiles and indexes among the sources. */
export async function count(
  sources: readonly string[],
  options: CountingOptions & SumOptions,
): Promise<ProfileSummary> {
  const { out, where = [] } = options;
  const { profiles, indexes, corpora } = await sortSources(sources);
  const ofIndexes = indexes.map((index) => indexFile(index, 'profile'));
  await checkOutput(out, {
    inputs: [...corpora, ...profiles, ...ofIndexes],
    isOurs: (path) => Boolean(soundProfile(path)),
  });
  // The whole of an index is counted already.
  const sorted =
    where.length > 0 ? { profiles, indexes, corpora } : { profiles: [...profiles, ...ofIndexes], indexes: [], corpora };
  return withSum(sorted, options, async (sum) => {
    let summary: ProfileSummary | undefined;
    await replaceFile(out, async (draft) => {
      summary = await writeSum(sum, draft, options);
    });
    return summary as ProfileSummary;
  });
}
