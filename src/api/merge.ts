import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import { merge as mergeProfiles } from '../profile/merge.ts';
import type { ProfileSummary } from '../profile/profile.ts';
import { mergeSchema } from './schemas/corpus.ts';

export type MergeOptions = Given<typeof mergeSchema.options>;

/** Adds profiles up, as if their corpora had been counted together, and then leaves out what the options say. */
export async function merge(profiles: readonly string[], options: MergeOptions): Promise<ProfileSummary> {
  return mergeProfiles(...check(mergeSchema, profiles, options));
}
