import { normalize, resolve } from 'node:path';
import { InputError, type Warn } from '../../core/errors.ts';
import { sharedPath } from '../../core/paths.ts';
import { someOf } from '../../core/wording.ts';
import { listFiles, nameOfSource, STANDARD_INPUT } from '../../io/sources.ts';
import { isPruned } from '../info.ts';
import type { ProfileInfo } from '../profile.ts';
import { PRIVATE_SOURCE } from './provenance.ts';

/** What is known of a profile before its counts are read. */
export interface KnownProfile {
  readonly path: string;
  readonly info: ProfileInfo;
  readonly checksum: string;
}

/** Marks the stand-in identity of a profile of format 1, which records none. */
const BY_CHECKSUM = 'profile:';

export const identitiesOf = ({ info, checksum }: KnownProfile): readonly string[] =>
  info.identities ?? [`${BY_CHECKSUM}${checksum}:${info.words}`];

const lacksIdentities = (profile: KnownProfile): boolean =>
  identitiesOf(profile).some((identity) => identity.startsWith(BY_CHECKSUM));

const namedSources = ({ info }: KnownProfile): string[] =>
  info.sources.filter((source) => source !== nameOfSource(STANDARD_INPUT) && source !== PRIVATE_SOURCE);

const overlap = (file: string, other: string): InputError =>
  new InputError(
    `This holds some of the same text as ${other}, which would count twice.`,
    'Give only one of them, or count all their files together.',
    { file },
  );

/** Whether a larger profile holds this one, as far as their sources' names tell. */
function holdsBySources(larger: KnownProfile, profile: KnownProfile, warn?: Warn): boolean {
  if (!lacksIdentities(larger) && !lacksIdentities(profile)) return false;
  // Only format 1 has absolute paths.
  const comparable = (source: string): string =>
    larger.info.identities || profile.info.identities ? sharedPath(source) : normalize(source).replace(/[/\\]$/, '');
  const [all, own] = [new Set(namedSources(larger).map(comparable)), namedSources(profile).map(comparable)];
  const shared = own.filter((source) => all.has(source));
  if (shared.length === 0) return false;
  if (shared.length < own.length) throw overlap(profile.path, larger.path);
  if (all.size > shared.length || larger.info.words === profile.info.words) return true;
  warn?.(`${larger.path} and ${profile.path} were both counted from ${someOf(shared)}. Any text in both counts twice.`);
  return false;
}

/** The profile that holds most comes first. */
const byContent = ({ info: a }: KnownProfile, { info: b }: KnownProfile): number =>
  b.words - a.words || Number(isPruned(a)) - Number(isPruned(b)) || Number(b.hasExamples) - Number(a.hasExamples);

/**
 * Leaves out each profile whose text the others hold, and refuses any two that share only some.
 * `holders` gives, for each identity, the profile that has it.
 */
export function distinctProfiles<Known extends KnownProfile>(
  profiles: readonly Known[],
  warn?: Warn,
): { distinct: Known[]; holders: Map<string, string> } {
  const holders = new Map<string, string>();
  const kept = new Set<Known>();
  const repeats: string[] = [];
  const anyLack = profiles.some(lacksIdentities);
  for (const profile of profiles.toSorted(byContent)) {
    const identities = identitiesOf(profile);
    const held = identities.flatMap((identity) => holders.get(identity) ?? []);
    // A subcorpus has the identities of its files, though not all of their text.
    const isOtherwiseNarrowed = ({ path, info }: Known): boolean =>
      path === held[0] && info.where !== undefined && String(info.where) !== String(profile.info.where);
    if (held.length > 0 && (held.length < identities.length || [...kept].some(isOtherwiseNarrowed)))
      throw overlap(profile.path, held[0]);
    const holder =
      held[0] ?? (anyLack ? [...kept].find((larger) => holdsBySources(larger, profile, warn))?.path : undefined);
    if (holder !== undefined) repeats.push(`${profile.path} (repeats ${holder})`);
    else {
      kept.add(profile);
      for (const identity of identities) holders.set(identity, profile.path);
    }
  }
  if (repeats.length > 0) warn?.(`Left out, so that no text counts twice: ${someOf(repeats)}.`);
  return { distinct: profiles.filter((profile) => kept.has(profile)), holders };
}

/** A profile that records no identities can be told from its own text only by the paths that it names. */
export async function refuseRecordedFiles(profiles: readonly KnownProfile[], paths: readonly string[]): Promise<void> {
  const given = new Map(paths.map((path) => [resolve(path), path]));
  for (const profile of profiles.filter(lacksIdentities))
    for (const source of namedSources(profile))
      for (const { path } of await listFiles([source]).catch(() => [])) {
        const repeated = given.get(resolve(path));
        if (repeated !== undefined) throw overlap(repeated, profile.path);
      }
}
