import { InputError } from '../core/errors.ts';
import { commandName, optionName } from '../core/options.ts';
import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { nameOfSource } from '../io/sources.ts';
import { count } from '../profile/count.ts';
import type { ProfileSummary } from '../profile/profile.ts';
import { sortSources } from '../profile/sources/sort-sources.ts';
import { writeIndex } from '../profile/write-index.ts';
import { learnedFiles } from '../study/lexicon.ts';
import { mergeSchema } from './schemas/corpus.ts';

export type MergeOptions = Given<typeof mergeSchema.options>;

const REDUCTIONS = ['minCount', 'maxWords', 'minUses', 'sentences'] as const;

/**
 * Adds profiles or indexes up, as if their corpora had been counted together. Indexes make an index, unless `out` ends
 * in `.parquet`. A profile can then leave out what the options say.
 */
export async function merge(sources: readonly string[], given: MergeOptions): Promise<ProfileSummary> {
  const [paths, options] = check(mergeSchema, sources, given);
  const { profiles, corpora } = await sortSources(paths);
  if (corpora.length > 0)
    throw new InputError(
      'This is not a profile or an index, nor a folder of those alone.',
      `Make one with ${commandName('count')} or ${commandName('index')}.`,
      { file: nameOfSource(corpora[0]) },
    );
  if (profiles.length > 0 || /\.parquet$/i.test(options.out)) return count(paths, options);
  const reduction = REDUCTIONS.find((name) => options[name] !== undefined && options[name] !== true);
  if (reduction !== undefined)
    throw new InputError(
      'An index keeps every use, with its sentence.',
      `For a smaller profile of it, let ${optionName('out')} end in .parquet.`,
    );
  return writeIndex(paths, { ...options, learned: learnedFiles });
}
