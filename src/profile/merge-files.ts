import { rm } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { draftOf } from '../io/atomic.ts';
import type { ProfileFile } from './file/open.ts';
import { writeProfile } from './file/write.ts';
import type { EncodedGroup } from './file/write-group.ts';
import { sumInfos } from './info.ts';
import { planMerge } from './merge-plan.ts';
import type { ProfileInfo, ProfileSummary, Reduction } from './profile.ts';
import { type ProfilePool, perform } from './tasks.ts';

/** Every file that is merged at once has its list of verbs in memory, and is dipped into for each range. */
const MOST_FILES_AT_ONCE = 128;
/** A row's count has 32 bits while it is being added up. */
const MOST_WORDS = 50e9;

interface MergeJob extends Reduction {
  readonly pool: ProfilePool;
  /** Of the corpus, if some of the files are its runs. */
  readonly sources?: readonly string[];
  readonly sentences?: boolean;
  /** A user's table of forms and lemmas, which the profile is to remember. */
  readonly lemmas?: string;
  /** Sees each of the given files once it is known to be sound, and may throw. */
  readonly check?: (file: ProfileFile) => void;
  /** Has the last word on how the sum is described. */
  readonly describe?: (sum: ProfileInfo) => ProfileInfo;
  /** May throw, and then `out` stays as it was. */
  readonly beforeFinishing: (totals: ProfileSummary) => void;
  readonly onProgress: (share: number) => void;
}

function describeSum(files: readonly ProfileFile[], job: Partial<MergeJob>): ProfileInfo {
  const { sources = [], minCount = 1, maxWords, minUses, sentences = true } = job;
  const sum = sumInfos(files.map(({ info }) => info));
  if (sum.words > MOST_WORDS) {
    throw new InputError('A profile holds 50 billion words at most.', 'Merge fewer of the parts.');
  }
  const info = sumInfos([{ ...sum, sources, words: 0, sentences: 0, minCount, maxWords, minUses }, sum]);
  return { ...info, hasExamples: info.hasExamples && sentences };
}

async function writeSum(
  files: readonly ProfileFile[],
  out: string,
  pool: ProfilePool,
  job: Partial<MergeJob>,
): Promise<ProfileSummary> {
  const sum = describeSum(files, job);
  const info = job.describe?.(sum) ?? sum;
  const ranges = [...planMerge(files, info, job)];
  const totals = { verbs: 0, uses: 0, rows: 0 };

  async function* groups(): AsyncIterable<EncodedGroup> {
    let done = 0;
    for await (const merged of perform(pool, 'merge', ranges)) {
      for (const { lexicon } of merged) {
        for (const [i, uses] of lexicon.uses.entries()) {
          totals.verbs += Math.sign(uses);
          totals.uses += uses;
          totals.rows += lexicon.rows[i];
        }
      }
      yield* merged;
      job.onProgress?.(++done / ranges.length);
    }
    job.beforeFinishing?.({ ...info, ...totals });
  }
  await writeProfile(out, groups(), info);
  return { ...info, ...totals };
}

/** Adds up profiles and runs on the pool's threads. This one only strings the finished row groups together. */
export async function mergeFiles(paths: readonly string[], out: string, job: MergeJob): Promise<ProfileSummary> {
  const { pool, check, sentences } = job;
  const waiting = [...paths];
  const subtotals: string[] = [];
  try {
    for (;;) {
      const files: ProfileFile[] = [];
      // An early pass takes no more files than it must, as their rows will be read twice.
      const excess = waiting.length - MOST_FILES_AT_ONCE;
      const batch = waiting.splice(0, excess > 0 ? Math.min(excess + 1, MOST_FILES_AT_ONCE) : waiting.length);
      for await (const file of perform(pool, 'inspect', batch)) {
        if (!subtotals.includes(file.path)) check?.(file);
        files.push(file);
      }
      if (waiting.length === 0) return await writeSum(files, out, pool, job);
      // Under a draft's name, what a killed merge leaves is swept up by the next one.
      const subtotal = draftOf(out);
      subtotals.push(subtotal);
      waiting.push(subtotal);
      await writeSum(files, subtotal, pool, { sentences });
    }
  } finally {
    await Promise.all(subtotals.map((path) => rm(path, { force: true })));
  }
}
