import { requireVerbs } from '../classes/choose-verbs.ts';
import type { Similarity } from '../classes/discovery.ts';
import { Reasons } from '../classes/explain/reasons.ts';
import { TraitTable } from '../classes/explain/usage.ts';
import { rankBySimilarity } from '../classes/similarity.ts';
import { check } from '../core/schema/check.ts';
import type { Given, GivenTo } from '../core/schema/schema.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import { openSource } from '../profile/source.ts';
import { openLexicon } from '../study/lexicon.ts';
import { similarSchema } from './schemas/verbs.ts';

export type SimilarOptions = Given<typeof similarSchema.options>;

/** Ranks the lexicon by its similarity to one verb, or to what several share. */
export async function similar(
  examples: GivenTo<typeof similarSchema.argument>,
  given?: SimilarOptions,
): Promise<Similarity> {
  const [asked, options] = check(similarSchema, examples, given);
  const reader = await openSource(options.source, options);
  const verbs = requireVerbs(reader.lexicon, asked.map(tidyVerb), reader.lemmas);
  const unlike = options.unlike?.length
    ? requireVerbs(reader.lexicon, options.unlike.map(tidyVerb), reader.lemmas)
    : [];
  const { lexicon, profile } = await openLexicon(reader, [...verbs, ...unlike]);
  return {
    verbs,
    shared: new Reasons(new TraitTable(profile), lexicon.background).ofClass([...verbs.keys()]),
    ...rankBySimilarity(lexicon, verbs, { ...options, unlike }),
  };
}
