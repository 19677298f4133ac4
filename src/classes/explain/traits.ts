import { describeFrame, describeLink, describeMarker, describeSlot } from '../../grammar/describe.ts';
import type { Role } from '../../grammar/facts.ts';
import { splitFrame } from '../../grammar/frames.ts';
import type { Trait } from './findings.ts';
import { DIRECTIONAL, repeatedSlot } from './own-counts.ts';

/** Names a trait the same way in every profile: its kind, frame, slot and word, with tabs between. */
export type TraitKey = string;

export const traitKey = ({ kind, frame, slot, word }: Omit<Trait, 'label'>): TraitKey =>
  `${kind}\t${frame}\t${slot}\t${word}`;

/** The key of a trait with no word. A word can be appended to it. */
const heading = (kind: Trait['kind'], frame: string, slot: string): TraitKey =>
  traitKey({ kind, frame, slot, word: '' });

export const alternationKey = (slots: readonly string[]): TraitKey => heading('alternation', '', slots.join('~'));

/** The traits that a role's counts are evidence of. */
export function traitsOf(role: Role): { name: TraitKey; byWord?: boolean }[] {
  const { kind, frame, slot, tag } = role;
  const repeated = repeatedSlot(role);
  if (repeated) return [{ name: heading('preposition', '', repeated) }];
  if (slot === DIRECTIONAL) return [];
  if (kind === 'marker') return [{ name: heading('marker', '', slot) }];
  if (kind === 'link') return [{ name: heading('link', '', slot), byWord: true }];
  if (kind === 'frame') {
    const { base, pps } = splitFrame(frame);
    const frames = pps.length === 0 ? [base] : [...new Set(pps)].map((pp) => `${base}:${pp}`);
    return frames.map((each) => ({ name: heading('frame', each, '') }));
  }
  if (kind !== 'head') return [];
  const preposition = slot.startsWith('pp:') ? [{ name: heading('preposition', '', slot) }] : [];
  // People are one trait, a head with no word: which pronoun it was says nothing about the verb.
  if (tag === 'personal' || tag === 'person') return [...preposition, { name: heading('head', '', slot) }];
  return tag === 'noun' ? [...preposition, { name: heading('head', '', slot), byWord: true }] : preposition;
}

const SUBJECTS = ['intransitive', 'transitive', 'reflexive'];

export const slotOfAlternant = (slot: string): string => (SUBJECTS.includes(slot) ? 'subject' : slot);

export function describeAlternation(slots: readonly string[]): string {
  const [first, second] = slots.map((slot) => (SUBJECTS.includes(slot) ? `${slot} subject` : describeSlot(slot)));
  return `same nouns as ${first} and ${second}`;
}

const LABELS: Record<Trait['kind'], (trait: Omit<Trait, 'label'>, language: string) => string> = {
  frame: ({ frame }, language) => describeFrame(frame, language),
  preposition: ({ slot }) => describeSlot(slot),
  head: ({ slot, word }) => `${describeSlot(slot)}: ${word || 'a person'}`,
  alternation: ({ slot }) => describeAlternation(slot.split('~')),
  link: ({ slot, word }) => `${describeLink(slot)}: ${word}`,
  marker: ({ slot }) => describeMarker(slot),
};

export const kindOf = (key: TraitKey): Trait['kind'] => key.slice(0, key.indexOf('\t')) as Trait['kind'];

export function traitOf(key: TraitKey, language: string): Trait {
  const [, frame, slot, word] = key.split('\t');
  const trait = { kind: kindOf(key), frame, slot, word };
  return { ...trait, label: LABELS[trait.kind](trait, language) };
}
