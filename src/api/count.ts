import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { count as countCorpus } from '../profile/count.ts';
import type { ProfileSummary } from '../profile/profile.ts';
import { countSchema } from './schemas/corpus.ts';

export type CountOptions = Given<typeof countSchema.options>;

/** Counts a corpus into a profile. A count that was stopped goes on from where it had come to. */
export async function count(sources: readonly string[], options: CountOptions): Promise<ProfileSummary> {
  return countCorpus(...check(countSchema, sources, options));
}
