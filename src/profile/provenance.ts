import type { Warn } from '../core/errors.ts';
import { someOf } from '../core/wording.ts';
import { identitiesOf, type KnownProfile } from './distinct.ts';
import type { ProfileInfo } from './profile.ts';
import { sharedSources } from './withheld.ts';

/** What a count adds to the profiles that it is given. */
export interface Counted {
  readonly identities: readonly string[];
  readonly parser: string;
  readonly parserChecksums: readonly string[];
}

const union = (lists: readonly (readonly string[])[]): string[] => [...new Set(lists.flat())].sort();

/** Says where a sum came from, in terms that may be passed on. */
export function withProvenance(
  sum: ProfileInfo,
  profiles: readonly KnownProfile[],
  sentences?: boolean,
  counted?: Counted,
): ProfileInfo {
  return {
    ...sum,
    sources: sharedSources(sum.sources, sentences),
    identities: union([...profiles.map(identitiesOf), counted?.identities ?? []]),
    parserChecksums: union([...profiles.map(({ info }) => info), counted].map((each) => each?.parserChecksums ?? [])),
  };
}

/** Parsers differ in their errors, so a verb may seem to behave differently in each one's text. */
export function warnOfParsers(parts: readonly Pick<ProfileInfo, 'parser' | 'parserChecksums'>[], warn?: Warn): void {
  const parsers = new Set(
    parts
      .filter(({ parser }) => parser !== '')
      .map(({ parser, parserChecksums = [] }) => [parser, ...parserChecksums.map((sum) => sum.slice(0, 8))].join(' ')),
  );
  if (parsers.size > 1)
    warn?.(`These counts come from different parsers (${someOf([...parsers])}), so they may not be comparable.`);
}

/** The identities are of use only to a merge, and there may be a million. */
export const withoutIdentities = <Info extends ProfileInfo>(info: Info): Info => ({ ...info, identities: undefined });
