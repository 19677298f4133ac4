import manifest from '../../package.json' with { type: 'json' };
import type { Guidance } from '../classes/study.ts';
import { flagOf } from '../core/options.ts';
import { sharedPath } from '../core/paths.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import type { ProfileInfo, ProfileReader } from '../profile/profile.ts';
import { sharedSources } from '../profile/sources/provenance.ts';
import { methods } from './methods.ts';

/** Everything needed to repeat a run. */
export interface RunRecord {
  readonly verbarium: string;
  /** The arguments of the `verbarium` command that repeats it. Of an absolute path, only the last name is kept. */
  readonly command: readonly string[];
  readonly method: string;
  /** The feature space. */
  readonly space: string;
  readonly k?: number;
  readonly assignAll: boolean;
  readonly randomSeed: number;
  /** The lists themselves, as their files may change. */
  readonly verbs?: readonly string[];
  readonly seeds?: Readonly<Record<string, readonly string[]>>;
  /** Whether the method learned from the right answers. */
  readonly oracle: boolean;
  readonly profile: ProfileInfo & { readonly checksum: string; readonly builtIn: boolean };
}

export interface RunSettings extends Guidance {
  readonly method?: string;
  readonly space?: string;
  readonly verbs?: readonly string[];
  readonly randomSeed?: number;
  readonly oracle?: boolean;
}

/** The command line's words for some options: `{ assignAll: true, k: 3 }` is `--assign-all -k 3`. */
function flagsOf(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = flagOf(name);
    if (typeof value === 'boolean') return value ? [flag] : [];
    const values = [value].flat().filter((each) => typeof each === 'string' || typeof each === 'number');
    if (name === 'where') return values.flatMap((condition) => [flag, String(condition)]);
    return values.length > 0 ? [flag, ...values.map(String)] : [];
  });
}

/** `flags` are the other options of `discover`, such as the files that the lists came from. */
export function recordRun(
  { info, checksum }: Pick<ProfileReader, 'info' | 'checksum'>,
  sources: readonly string[],
  settings: RunSettings,
  flags: Readonly<Record<string, unknown>> = {},
): RunRecord {
  const { method = 'auto', k, assignAll = false, randomSeed = DEFAULT_RANDOM_SEED, verbs, seeds } = settings;
  const builtIn = sources.length === 0;
  const lang = builtIn ? info.language : undefined;
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const options = { lang, method, space: settings.space, k, assignAll, randomSeed, out: 'classes', ...given };
  const sentences = !flags.noSentences;
  return {
    verbarium: manifest.version,
    command: ['discover', ...(sentences ? sources : sharedSources(sources, false)), ...flagsOf(options)].map(
      sharedPath,
    ),
    method,
    space: settings.space ?? methods[method].space,
    k,
    assignAll,
    randomSeed,
    verbs,
    seeds: seeds && Object.fromEntries(seeds),
    oracle: settings.oracle ?? false,
    profile: {
      ...info,
      identities: undefined,
      sources: sharedSources(info.sources, sentences || builtIn),
      checksum,
      builtIn,
    },
  };
}
