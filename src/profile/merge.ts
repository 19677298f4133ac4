import { InputError } from '../core/errors.ts';
import { commandName, offPage, optionName } from '../core/options.ts';
import { Pool } from '../core/pool.ts';
import { someOf } from '../core/wording.ts';
import { withLock } from '../io/lock.ts';
import { checkOutput } from '../io/output.ts';
import { nameOfSource } from '../io/sources.ts';
import { reading } from '../io/system-errors.ts';
import { distinctProfiles, type KnownProfile } from './distinct.ts';
import { inspectFile, soundProfile } from './file/open.ts';
import { agreedLanguage, claimsOf, isPruned } from './info.ts';
import { mergeFiles } from './merge-files.ts';
import type { CountOptions } from './options.ts';
import type { ProfileSummary, Reduction } from './profile.ts';
import { warnOfParsers, withoutIdentities, withProvenance } from './provenance.ts';
import { sortSources } from './sort-sources.ts';
import type { ProfilePool } from './tasks.ts';

export interface MergeOptions extends Omit<CountOptions, 'model' | 'spillRows' | 'part' | 'textColumn'>, Reduction {}

/** Adds profiles up, as if their corpora had been counted together, and then leaves out what the options say. */
export async function merge(sources: readonly string[], options: MergeOptions): Promise<ProfileSummary> {
  const { out, warn, onProgress } = options;
  const { profiles: paths, corpora } = await sortSources(sources);
  if (corpora.length > 0 || paths.length === 0) {
    const file = corpora.map(nameOfSource)[0];
    throw new InputError(
      'This is not a profile, or a folder of profiles alone.',
      offPage(`Make one with ${commandName('count')}.`, 'Give a corpus.'),
      {
        file,
      },
    );
  }
  await checkOutput(out, { inputs: paths, isOurs: (path) => Boolean(soundProfile(path)) });

  const given = await inspectProfiles(paths);
  agreedLanguage([...claimsOf(options), ...given.map(({ path, info }) => ({ by: path, language: info.language }))]);
  const { distinct: profiles } = distinctProfiles(given, warn);
  const infos = profiles.map(({ info }) => info);
  const words = infos.reduce((sum, info) => sum + info.words, 0);
  const pruned = profiles.filter(({ info }) => isPruned(info) && profiles.length > 1).map(({ path }) => path);
  const beforeFinishing = ({ verbs }: ProfileSummary): void => {
    if (verbs === 0 && options.minUses !== undefined)
      throw new InputError('No verb has that many uses.', `Choose a lower ${optionName('minUses')}.`);
    if (verbs === 0) throw new InputError('There are no verbs in these profiles.', 'Give all the parts of the corpus.');
    warnOfParsers(infos, warn);
    if (pruned.length > 0) warn?.(`Already pruned, so the sum has too few of their rare words: ${someOf(pruned)}.`);
  };

  const pool: ProfilePool = new Pool('profile', undefined, options);
  try {
    const summary = await withLock(out, () =>
      mergeFiles(
        profiles.map(({ path }) => path),
        out,
        {
          ...options,
          pool,
          describe: (sum) => withProvenance(sum, profiles, options.sentences),
          beforeFinishing,
          onProgress: (share) => onProgress?.({ done: Math.round(share * words), share }),
        },
      ),
    );
    return withoutIdentities(summary);
  } finally {
    await pool.close();
  }
}

export async function inspectProfiles(paths: readonly string[]): Promise<KnownProfile[]> {
  const profiles: KnownProfile[] = [];
  for (const path of paths) {
    const { info, checksum } = await reading(path, () => inspectFile(path));
    profiles.push({ path, info, checksum });
  }
  return profiles;
}
