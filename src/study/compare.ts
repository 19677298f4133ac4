import { compareUsages } from '../classes/explain/contrast.ts';
import type { CorpusComparison } from '../classes/explain/findings.ts';
import { TraitTable } from '../classes/explain/usage.ts';
import { verbFinder } from '../profile/pick.ts';
import type { ProfileReader } from '../profile/profile.ts';
import { type OpeningOptions, openSource } from '../profile/source.ts';

const BUILT_IN = 'built-in';

/** The corpus to compare with: a profile, corpus files, or `built-in`. It is taken whole, in the reader's language. */
export const openOther = (reader: ProfileReader, other: string, options: OpeningOptions): Promise<ProfileReader> =>
  openSource(other === BUILT_IN ? [] : [other], {
    ...options,
    language: reader.info.language,
    model: other === BUILT_IN ? undefined : options.model,
    where: undefined,
    metadata: undefined,
  });

/** Compares each group of verbs between two corpora. */
export async function compareCorpora(
  readers: readonly [ProfileReader, ProfileReader],
  groups: readonly (readonly string[])[],
): Promise<CorpusComparison[]> {
  const sides = await Promise.all(
    readers.map(async (reader) => {
      const profile = await reader.counts(groups.flat());
      return { profile, traits: new TraitTable(profile), find: verbFinder(profile.verbs) };
    }),
  );
  return groups.map((group) => {
    const verbs = group.filter((verb) => sides.every(({ find }) => find([verb]).length > 0));
    const [here, there] = sides.map(({ profile, traits, find }) => {
      const uses = find(verbs).reduce((sum, row) => sum + profile.uses[row], 0);
      return {
        usage: traits.usage(find(verbs)),
        perMillion: Number(((1e6 * uses) / profile.info.words).toPrecision(3)),
      };
    });
    const { first, second } = compareUsages(here.usage, there.usage, () => 1, readers[0].info.language);
    return { verbs, perMillion: [here.perMillion, there.perMillion], first, second };
  });
}
