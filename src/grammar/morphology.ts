// biome-ignore format: a table
const FEATURES = {
  nominative: 'Case=Nom', accusative: 'Case=Acc', dative: 'Case=Dat', genitive: 'Case=Gen',
  finite: 'VerbForm=Fin', infinitive: 'VerbForm=Inf', participle: 'VerbForm=Part', gerund: 'VerbForm=Ger',
  past: 'Tense=Past', present: 'Tense=Pres', future: 'Tense=Fut', imperfect: 'Tense=Imp',
  imperative: 'Mood=Imp', passive: 'Voice=Pass', negative: 'Polarity=Neg',
  personal: 'PronType=Prs', relative: 'PronType=Rel', interrogative: 'PronType=Int',
  reflexive: 'Reflex=Yes', possessive: 'Poss=Yes', plural: 'Number=Plur', opening: 'PunctSide=Ini',
};

/** The morphological features that the rules ask about, as bits. */
export const IS = Object.fromEntries(Object.keys(FEATURES).map((name, bit) => [name, 1 << bit])) as Readonly<
  Record<keyof typeof FEATURES, number>
>;

const BITS = new Map(Object.values(FEATURES).map((feature, bit) => [feature, 1 << bit]));

/** The bits of a FEATS column. A feature may have several values, as in `PronType=Int,Rel`. */
export function featureBits(feats: string): number {
  let bits = 0;
  for (const feature of feats.split('|')) {
    const [name, values = ''] = feature.split('=');
    for (const value of values.split(',')) bits |= BITS.get(`${name}=${value}`) ?? 0;
  }
  return bits;
}

/** What the Penn and STTS tags say, for corpora that have tags but no features. */
const TAG_BITS = new Map([
  ['VBD', IS.finite | IS.past],
  ['VBP', IS.finite | IS.present],
  ['VBZ', IS.finite | IS.present],
  ['VBG', IS.gerund],
  ['VBN', IS.participle | IS.past],
  ['``', IS.opening],
  ['PRP$', IS.possessive],
  ['VVFIN', IS.finite],
  ['VVIMP', IS.finite | IS.imperative],
  ['VVINF', IS.infinitive],
  ['VVIZU', IS.infinitive],
  ['VVPP', IS.participle],
  ['PRF', IS.reflexive],
  ['PRELS', IS.relative],
  ['PPOSAT', IS.possessive],
]);

export const tagBits = (xpos: string): number => TAG_BITS.get(xpos) ?? 0;
