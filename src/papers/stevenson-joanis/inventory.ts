import { Bag, forEachCount } from '../../features/counts.ts';
import { MODALS, PENN_TAGS } from '../../grammar/en/words.ts';
import { listed } from '../../grammar/word-lists.ts';
import type { Profile } from '../../profile/profile.ts';

/** What the features are counted over. The paper gives only the totals, so the English lists are a reconstruction. */
export interface Inventory {
  /** Each slot's prepositions. */
  readonly prepositions: readonly (readonly string[])[];
  /** Pairs of slots that an alternation links. */
  readonly overlaps: readonly (readonly [string, string])[];
  /** Of tense, voice and aspect. */
  readonly markers: readonly string[];
}

const FREQUENT_PREPOSITIONS = [
  ...listed(`about above across after against along among around as at before behind below beneath beside between
    beyond by despite down during for from in inside into like near of off on onto out outside over past round since
    through throughout to towards under until up upon with within without`),
  'out of',
  'because of',
];

const RARER_PREPOSITIONS = `
  aboard/astride/atop, according to/per, ahead of/prior to, alongside/next to/opposite, along with/besides/including,
  amid/amidst, amongst/betwixt, as to/concerning/regarding/respecting, considering/notwithstanding, due to/following,
  except/excepting/excluding, inside of/outside of, instead of/versus, off of/via, than/unlike, till/up to, toward,
  underneath, unto`
  .split(',')
  .map((group) => group.trim().split('/'));

/** The causative, object-drop and reciprocal alternations, and the two objects. */
const NOMINAL_OVERLAPS = [
  ['intransitive subject', 'object'],
  ['transitive subject', 'intransitive subject'],
  ['transitive subject', 'object'],
  ['indirect object', 'object'],
] as const;

const withPps = (slot: string, prepositions: readonly string[]): (readonly [string, string])[] =>
  prepositions.map((preposition) => [slot, `pp:${preposition}`]);

const ENGLISH: Inventory = {
  prepositions: [...FREQUENT_PREPOSITIONS.map((preposition) => [preposition]), ...RARER_PREPOSITIONS],
  overlaps: [
    ...NOMINAL_OVERLAPS,
    // Dative and benefactive.
    ...withPps('indirect object', listed('to for')),
    // Locative, conative, preposition drop, material and product.
    ...withPps('object', [
      ...listed('about across against along around at for from in into of off on onto over through to under with'),
      'out of',
    ]),
    // Swarm, source and goal subjects.
    ...withPps('intransitive subject', listed('at from in into on to with')),
    // Instrument, location and stimulus subjects.
    ...withPps('transitive subject', listed('about at for from in of with')),
  ],
  markers: [
    ...listed('passive perfect progressive auxiliary:do modal adverb derived:past derived:present derived:predicative'),
    ...listed(PENN_TAGS),
    ...listed(MODALS).map((modal) => `modal:${modal}`),
  ],
};

const PP_SLOTS = 70;
const OVERLAPPING_PPS = 12;
const MARKERS = 24;

/** The paper's lists for English. Another language gets lists of the same size, from what these verbs show most often. */
export function inventoryOf(profile: Profile): Inventory {
  if (profile.info.language === 'en') return ENGLISH;
  const [pps, markers] = [new Bag(), new Bag()];
  for (const verb of profile.verbs.keys()) {
    forEachCount(profile, verb, ({ kind, slot }, _, count) => {
      if (kind === 'marker') markers.add(slot, count);
      else if (kind === 'head' && slot.startsWith('pp:')) pps.add(slot.slice('pp:'.length), count);
    });
  }
  const top = (bag: Bag, size: number): string[] =>
    bag
      .ranked()
      .slice(0, size)
      .map(([name]) => name)
      .sort();
  return {
    prepositions: top(pps, PP_SLOTS).map((pp) => [pp]),
    overlaps: [
      ...NOMINAL_OVERLAPS,
      ...['object', 'intransitive subject', 'transitive subject'].flatMap((slot) =>
        withPps(slot, top(pps, OVERLAPPING_PPS)),
      ),
    ],
    markers: top(markers, MARKERS),
  };
}
