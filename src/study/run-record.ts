import manifest from '../../package.json' with { type: 'json' };
import type { Guidance } from '../classes/study.ts';
import { DEFAULT_RANDOM_SEED } from '../core/random.ts';
import type { ProfileInfo, ProfileReader } from '../profile/profile.ts';
import { methods } from './methods.ts';

/** Everything needed to repeat a run. */
export interface RunRecord {
  readonly verbarium: string;
  /** The arguments of the `verbarium` command that repeats it. */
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
    const flag =
      name.length === 1 ? `-${name}` : `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (typeof value === 'boolean') return value ? [flag] : [];
    const values = [value].flat().filter((each) => typeof each === 'string' || typeof each === 'number');
    return values.length > 0 ? [flag, ...values.map(String)] : [];
  });
}

/** `flags` are the other options of `discover`, such as the files that the lists came from. */
export function recordRun(
  { info, checksum }: Pick<ProfileReader, 'info' | 'checksum'>,
  sources: readonly string[],
  settings: RunSettings,
  flags: object = {},
): RunRecord {
  const { method = 'auto', k, assignAll = false, randomSeed = DEFAULT_RANDOM_SEED, verbs, seeds } = settings;
  const builtIn = sources.length === 0;
  const lang = builtIn ? info.language : undefined;
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const options = { lang, method, space: settings.space, k, assignAll, randomSeed, out: 'classes', ...given };
  return {
    verbarium: manifest.version,
    command: ['discover', ...sources, ...flagsOf(options)],
    method,
    space: settings.space ?? methods[method].space,
    k,
    assignAll,
    randomSeed,
    verbs,
    seeds: seeds && Object.fromEntries(seeds),
    oracle: settings.oracle ?? false,
    profile: { ...info, checksum, builtIn },
  };
}
