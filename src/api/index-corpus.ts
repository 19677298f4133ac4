import { check } from '../core/schema/check.ts';
import type { Given } from '../core/schema/schema.ts';
import type { ProfileSummary } from '../profile/profile.ts';
import { writeIndex } from '../profile/write-index.ts';
import { learnedFiles } from '../study/lexicon.ts';
import { indexSchema } from './schemas/corpus.ts';

export type IndexOptions = Given<typeof indexSchema.options>;

/** Keeps every use of a corpus, in a folder. A job that was stopped goes on from where it had come to. */
export async function index(sources: readonly string[], options: IndexOptions): Promise<ProfileSummary> {
  const [paths, checked] = check(indexSchema, sources, options);
  return writeIndex(paths, { ...checked, learned: checked.part === undefined ? learnedFiles : {} });
}
