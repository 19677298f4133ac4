import { sharedPath } from '../core/paths.ts';
import type { Role } from '../grammar/facts.ts';
import type { ProfileInfo } from './profile.ts';

/** Stands for the names of files, which are often those of the people who speak in them. */
export const PRIVATE_SOURCE = 'private corpus';

/** `other` holds what the parser could not place, such as addresses and codes. */
const IDENTIFYING_CLASSES = new Set(['name', 'person', 'number', 'other']);
const PLAIN_WORD = /^[\p{L}\p{M}'’ -]*$/u;

/**
 * Whether a profile without sentences withholds a row's word. Its count then goes to the empty word of its role, so it
 * stays under its word class. Anything with a digit or a sign goes too, as the parser may take an address for a noun.
 */
export const isWithheld = ({ kind, tag }: Pick<Role, 'kind' | 'tag'>, word: string): boolean =>
  (kind === 'head' || kind === 'link' || kind === 'context') &&
  (IDENTIFYING_CLASSES.has(tag) || !PLAIN_WORD.test(word));

/** The sources that a profile or a run may name to others. */
export function sharedSources(sources: ProfileInfo['sources'], sentences = true): string[] {
  return [...new Set(sources.map((source) => (sentences ? sharedPath(source) : PRIVATE_SOURCE)))];
}
