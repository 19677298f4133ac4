import type { Matrix } from '../../core/shapes.ts';
import { share } from '../../features/counts.ts';
import type { Profile } from '../../profile/profile.ts';
import { inventoryOf } from './inventory.ts';
import { NOMINAL_SLOTS, overlap, type SlotCounts, slotCounts } from './slots.ts';

type Feature = readonly [name: string, value: (verb: SlotCounts) => number];

const OTHER_PPS = 'pp:other';

const marker = (name: string) => (verb: SlotCounts) => share(verb.markers.count(name), verb.uses);
const animacy = (slot: string) => (verb: SlotCounts) => share(verb.animate.count(slot), verb.filled.count(slot));
const overlapOf = (first: string, second: string) => (verb: SlotCounts) =>
  overlap(verb.nouns.of(first), verb.nouns.of(second));

/** A derived form is no use, so it is a share of the verb's uses and those forms together. */
const derived = (name: string) => (verb: SlotCounts) =>
  share(verb.markers.count(name), verb.uses + verb.markers.count(name));

const EMPTY_ELEMENTS: readonly Feature[] = [
  ['empty:it subject', marker('empty:subject')],
  ['empty:it object', marker('empty:object')],
  // Parsers take the "it" of "it rains" for an ordinary subject.
  ['empty:it intransitive', (verb) => share(verb.intransitiveIt, verb.uses)],
  ['empty:there', marker('empty:there')],
];

function tabulate(profile: Profile, features: readonly Feature[], countsOf: (verb: number) => SlotCounts): Matrix {
  const values = new Float64Array(profile.verbs.length * features.length);
  for (const verb of profile.verbs.keys()) {
    const counts = countsOf(verb);
    values.set(
      features.map(([, value]) => value(counts)),
      verb * features.length,
    );
  }
  return { verbs: profile.verbs, features: features.map(([name]) => name), values };
}

/** Section 2 of the paper: 120 features over syntactic slots, 24 of tense, voice and aspect, and 76 of animacy. */
export function stevensonJoanisFeatures(profile: Profile, people: ReadonlySet<string>): Matrix {
  const { prepositions, overlaps, markers } = inventoryOf(profile);
  const slotOf = new Map(prepositions.flatMap((group) => group.map((word) => [word, `pp:${group.join('/')}`])));
  const slots = [...NOMINAL_SLOTS, ...new Set(slotOf.values()), OTHER_PPS];
  const features: Feature[] = [
    ...slots.map((slot): Feature => [`slot:${slot}`, (verb) => share(verb.filled.count(slot), verb.uses)]),
    ...overlaps.map(([first, second]): Feature => [`overlap:${first}~${second}`, overlapOf(first, second)]),
    ...(profile.info.language === 'en' ? EMPTY_ELEMENTS : []),
    ...markers.map((name): Feature => [`form:${name}`, name.startsWith('derived:') ? derived(name) : marker(name)]),
    ...slots.map((slot): Feature => [`animacy:${slot}`, animacy(slot)]),
  ];
  return tabulate(profile, features, (verb) => slotCounts(profile, verb, (pp) => slotOf.get(pp) ?? OTHER_PPS, people));
}

/** The five features of Merlo and Stevenson (2001), whose only sign of animacy is a personal pronoun or a title. */
export function merloStevensonFeatures(profile: Profile): Matrix {
  const participles = profile.info.language === 'en' ? ['VBN'] : ['passive', 'perfect'];
  const features: Feature[] = [
    ['transitivity', (verb) => share(verb.transitive, verb.uses)],
    ['causativity', overlapOf('subject', 'object')],
    ['animacy', animacy('subject')],
    ['passive', marker('passive')],
    ['past participle', (verb) => participles.reduce((sum, name) => sum + marker(name)(verb), 0)],
  ];
  return tabulate(profile, features, (verb) => slotCounts(profile, verb, () => OTHER_PPS, new Set()));
}
