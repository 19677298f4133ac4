import { foldWord } from '../../core/spelling.ts';
import { DIRECTIONS } from '../../grammar/de/words.ts';
import { PARTICLES } from '../../grammar/en/words.ts';
import type { Role } from '../../grammar/facts.ts';
import { listed } from '../../grammar/word-lists.ts';
import type { Profile } from '../../profile/profile.ts';

/** The link that *wipe away* lends to *wipe*. It is a fact about another verb's uses. */
export const DIRECTIONAL = 'directional';

/** The slot in which a marker such as `repeated:pp:with` counts each filler after a use's first. */
export const repeatedSlot = ({ kind, slot }: Role): string | undefined =>
  kind === 'marker' && slot.startsWith('repeated:') ? slot.slice('repeated:'.length) : undefined;

/** Counts of format 1 have lent particles among the adverbs: these words, in this word class if one tells them apart. */
const LENT: Readonly<Record<string, { words: string; tag?: string }>> = {
  en: { words: PARTICLES, tag: 'other' },
  de: { words: DIRECTIONS },
};

/**
 * A profile for describing verbs by their own uses. Adverbs that may be lent particles become `directional`, and
 * repeats are negative, so that they add up with a slot's fillers to the uses that fill it.
 */
export function ownCounts(profile: Profile): Profile {
  // Only counts of format 1 lack the verbs' forms, whatever file they are in now.
  const isOfFormat1 = !profile.roles.some(({ kind }) => kind === 'form');
  const { words = '', tag } = (isOfFormat1 && LENT[profile.info.language]) || {};
  const particles = new Set(listed(words).map(foldWord));
  const mayBeLent = profile.roles.map(
    (role) => role.kind === 'link' && role.slot === 'adverb' && role.tag === (tag ?? role.tag),
  );
  const isRepeat = profile.roles.map((role) => repeatedSlot(role) !== undefined);
  const roles: Role[] = [...profile.roles, { kind: 'link', frame: '', slot: DIRECTIONAL, tag: 'other' }];
  const [role, count] = [profile.role.slice(), profile.count.slice()];
  for (let row = 0; row < role.length; row++)
    if (isRepeat[role[row]]) count[row] *= -1;
    else if (mayBeLent[role[row]] && particles.has(profile.words[profile.word[row]])) role[row] = roles.length - 1;
  return { ...profile, roles, role, count };
}
