import { requireVerbs } from '../classes/choose-verbs.ts';
import type { Similarity } from '../classes/discovery.ts';
import { Reasons } from '../classes/explain/reasons.ts';
import { TraitTable } from '../classes/explain/usage.ts';
import { rankBySimilarity, type SimilarityOptions } from '../classes/similarity.ts';
import { tidyVerb } from '../io/tables/verbs.ts';
import { openSource, type SourceOptions } from '../profile/source.ts';
import { openLexicon } from '../study/lexicon.ts';

export interface SimilarOptions extends SourceOptions, SimilarityOptions {
  /** Corpus files or a profile (default: the built-in profile). */
  readonly source?: readonly string[];
}

/** Ranks the lexicon by its similarity to one verb, or to what several share. */
export async function similar(asked: readonly string[], options: SimilarOptions = {}): Promise<Similarity> {
  const reader = await openSource(options.source, options);
  const verbs = requireVerbs(reader.lexicon, asked.map(tidyVerb));
  const unlike = options.unlike?.length ? requireVerbs(reader.lexicon, options.unlike.map(tidyVerb)) : [];
  const { lexicon, profile } = await openLexicon(reader, [...verbs, ...unlike]);
  return {
    verbs,
    shared: new Reasons(new TraitTable(profile), lexicon.background).ofClass([...verbs.keys()]),
    ...rankBySimilarity(lexicon, verbs, { ...options, unlike }),
  };
}
