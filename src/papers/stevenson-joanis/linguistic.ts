import { InputError } from '../../core/errors.ts';
import { named } from '../../core/named.ts';
import { optionName } from '../../core/options.ts';

// The paper does not list its features. This choice is model-labelled: it was made before any run, from the frames and
// alternations that section 3.1 and VerbNet's class files give each class.

const slots = (...names: string[]): string[] => names.map((name) => `slot:${name}`);
const animacy = (...names: string[]): string[] => names.map((name) => `animacy:${name}`);
const overlaps = (slot: string, others: readonly string[]): string[] =>
  others.map((other) => `overlap:${slot}~${other}`);
const pps = (...prepositions: string[]): string[] => prepositions.map((preposition) => `pp:${preposition}`);

const SOURCES = pps('from', 'off', 'out of');
const GOALS = pps('on', 'onto', 'in', 'into', 'over', 'under', 'around');
const PATHS = pps(
  'to',
  'towards',
  'into',
  'from',
  'across',
  'along',
  'around',
  'down',
  'up',
  'over',
  'past',
  'through',
);
const PLACES = pps('in', 'on', 'at');

const TRANSITIVE = [...slots('transitive subject', 'object'), 'form:passive'];
const AGENT = animacy('subject', 'transitive subject');
const INTRANSITIVE = [...slots('intransitive subject'), ...animacy('intransitive subject')];
/** The butter melted; the cook melted the butter. */
const CAUSATIVE = [...TRANSITIVE, ...INTRANSITIVE, ...overlaps('intransitive subject', ['object']), 'form:VBN'];
/** The boy played; the boy played soccer. */
const OBJECT_DROP = [...TRANSITIVE, ...INTRANSITIVE, ...overlaps('transitive subject', ['intransitive subject'])];
/** Jane amuses easily. */
const MIDDLE = [...slots('intransitive subject'), ...overlaps('intransitive subject', ['object']), 'form:adverb'];
/** There ran a child into the room. */
const THERE = ['empty:there'];

/** A cake for Joan, or to Joan; Joan a cake. */
const dative = (preposition: string): string[] => [
  ...TRANSITIVE,
  ...AGENT,
  ...slots('indirect object', ...pps(preposition)),
  ...animacy('indirect object', ...pps(preposition)),
  ...overlaps('indirect object', pps(preposition)),
];

/** What stands in these PPs can also be the object. */
const alternatesWithObject = (prepositions: string[]): string[] => [
  ...slots(...prepositions),
  ...overlaps('object', prepositions),
];

const BENEFACTIVE = [...dative('for'), ...alternatesWithObject(pps('from', 'out of', 'into')), ...OBJECT_DROP];
const PSYCHOLOGICAL = [...TRANSITIVE, ...AGENT, ...animacy('object')];
const RUN = [...CAUSATIVE, ...THERE, ...slots(...PATHS), ...animacy('subject', 'object'), 'form:derived:past'];
const CHANGE_OF_STATE = [
  ...[...CAUSATIVE, ...MIDDLE, ...AGENT, ...slots(...pps('with', 'to', 'into'))],
  ...overlaps('transitive subject', pps('with')),
  'form:derived:past',
];

/** The features that each class's description points to. */
const CLASS_FEATURES: Readonly<Record<string, readonly string[]>> = {
  Benefactive: BENEFACTIVE,
  Recipient: dative('to'),
  Admire: [...PSYCHOLOGICAL, ...alternatesWithObject(pps('for', 'in')), ...slots('pp:as')],
  Amuse: [
    ...[...PSYCHOLOGICAL, ...MIDDLE, ...slots(...pps('by', 'with', 'at')), 'empty:it subject'],
    ...overlaps('transitive subject', pps('with', 'at')),
    ...['form:derived:past', 'form:derived:present', 'form:derived:predicative'],
  ],
  Run: RUN,
  SoundEmission: [
    ...[...CAUSATIVE, ...THERE, ...slots(...PLACES, 'pp:with'), ...animacy('subject')],
    ...overlaps('intransitive subject', [...PLACES, 'pp:with']),
  ],
  Cheat: [...TRANSITIVE, ...AGENT, ...slots(...pps('of', 'out of')), ...animacy('object')],
  StealRemove: [...TRANSITIVE, ...AGENT, ...slots(...SOURCES, 'pp:for'), ...animacy('pp:from', 'pp:for')],
  Wipe: [...OBJECT_DROP, ...AGENT, ...alternatesWithObject([...SOURCES, 'pp:at']), ...slots('pp:with')],
  SprayLoad: [...CAUSATIVE, ...AGENT, ...alternatesWithObject([...GOALS, 'pp:with', 'pp:at'])],
  Fill: [
    ...[...TRANSITIVE, ...AGENT, ...slots(...pps('with', 'in')), 'form:derived:past'],
    ...overlaps('transitive subject', pps('with', 'in')),
  ],
  OtherPutting: [...TRANSITIVE, ...AGENT, ...slots(...GOALS, 'pp:upon', 'pp:between')],
  ChangeOfState: CHANGE_OF_STATE,
  ObjectDrop: BENEFACTIVE,
  // Merlo and Stevenson's names for two of them.
  Unergative: RUN,
  Unaccusative: CHANGE_OF_STATE,
};

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** The union of the features that these classes of the English paper call for (its 5.2). */
export function linguisticFeatures(features: readonly string[], classes: readonly string[]): number[] {
  const known = (name: string): string => Object.keys(CLASS_FEATURES).find((key) => plain(key) === plain(name)) ?? name;
  const wanted = classes.flatMap((name) => named(CLASS_FEATURES, known(name), 'class of the English paper'));
  const absent = wanted.find((feature) => !features.includes(feature));
  if (absent === undefined) return [...new Set(wanted)].map((feature) => features.indexOf(feature));
  throw new InputError(
    `The linguistic choice needs the feature "${absent}", which the table lacks.`,
    `Describe the verbs with ${optionName('space', 'stevenson-joanis')}.`,
  );
}
