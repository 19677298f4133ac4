import type { Warn } from '../../core/errors.ts';
import { sharedPath } from '../../core/paths.ts';
import { someOf } from '../../core/wording.ts';
import type { ProfileInfo } from '../profile.ts';

/** Stands for the names of files, which are often those of the people who speak in them. */
export const PRIVATE_SOURCE = 'private corpus';

/** The sources that a profile or a run may name to others. */
export function sharedSources(sources: ProfileInfo['sources'], sentences = true): string[] {
  return [...new Set(sources.map((source) => (sentences ? sharedPath(source) : PRIVATE_SOURCE)))];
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
