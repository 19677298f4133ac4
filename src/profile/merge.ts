import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import { Pool } from '../core/pool.ts';
import { someOf } from '../core/wording.ts';
import { checkOutput } from '../io/output.ts';
import { nameOfSource } from '../io/sources.ts';
import type { CountOptions } from './count.ts';
import { type ProfileFile, soundProfile } from './file/open.ts';
import { agreedLanguage, claimsOf, isPruned } from './info.ts';
import { mergeFiles } from './merge-files.ts';
import type { ProfileSummary, Reduction } from './profile.ts';
import { sortSources } from './sort-sources.ts';
import type { ProfilePool } from './tasks.ts';

export interface MergeOptions extends Omit<CountOptions, 'model' | 'spillRows'>, Reduction {}

/** Adds profiles up, as if their corpora had been counted together, and then leaves out what the options say. */
export async function merge(sources: readonly string[], options: MergeOptions): Promise<ProfileSummary> {
  const { out, warn, onProgress } = options;
  const { profiles, corpora } = await sortSources(sources);
  if (corpora.length > 0 || profiles.length === 0) {
    const file = corpora.map(nameOfSource)[0];
    throw new InputError('This is not a profile, or a folder of profiles alone.', 'Make one with "verbarium count".', {
      file,
    });
  }
  await checkOutput(out, { inputs: profiles, isOurs: (path) => Boolean(soundProfile(path)) });

  const claims = claimsOf(options);
  const contents = new Set<string>();
  const repeated: string[] = [];
  const pruned: string[] = [];
  let words = 0;
  const check = ({ path, info, checksum }: ProfileFile): void => {
    claims.push({ by: path, language: info.language });
    agreedLanguage(claims);
    if (contents.has(checksum)) repeated.push(path);
    contents.add(checksum);
    if (isPruned(info) && profiles.length > 1) pruned.push(path);
    words += info.words;
  };
  const beforeFinishing = ({ verbs }: ProfileSummary): void => {
    if (verbs === 0) throw new InputError('No verb has that many uses.', `Choose a lower ${optionName('minUses')}.`);
    if (repeated.length > 0) warn?.(`Added again, though the same as an earlier profile: ${someOf(repeated)}.`);
    if (pruned.length > 0) warn?.(`Already pruned, so the sum has too few of their rare words: ${someOf(pruned)}.`);
  };

  const pool: ProfilePool = new Pool('profile', undefined, options);
  try {
    return await mergeFiles(profiles, out, {
      ...options,
      pool,
      check,
      beforeFinishing,
      onProgress: (share) => onProgress?.({ done: Math.round(share * words), share }),
    });
  } finally {
    await pool.close();
  }
}
