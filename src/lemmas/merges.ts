import { add, commonestFirst, type WordCounts } from './counts.ts';
import type { Morphology } from './morphology.ts';
import type { Paradigm } from './paradigms.ts';

/** The share of a verb's uses that another lemma must explain: more if the verb's own lemma is cited. */
const MOST_USES = 0.6;
const NEARLY_ALL_USES = 0.9;
/** Distances between two verbs' company, from one that no unrelated verb reaches to one that shows them to differ. */
const NEAREST_COMPANY = 0.02;
const SAME_COMPANY = 0.045;
const LIKE_COMPANY = 0.15;
const OTHER_COMPANY = 0.45;
/** A lemma that is so many times rarer as a word than its rival is a chance string, such as an abbreviation. */
const FAR_RARER = 10;
/** A rival that lacks a verb's forms takes them if it is cited so many times as often. */
const BETTER_CITED = 5;
const FEWEST_USES_TO_DIFFER = 20;
const FEWEST_USES_IF_IRREGULAR = 4;
const FEWEST_USES_IF_SUPPLETIVE = 20;
const MOST_SUPPLETIVE_FORMS = 3;
/** The letters that a suppletive form must share with its lemma. */
const SHARED_START = 2;
/** A verb with forms of its own is another's variant only if that one has so many times its uses. */
const VARIANT_RARITY = 30;
const VARIANT_CITED = 0.65;

/** How many of a paradigm's uses each lemma may explain, the most first. */
function votes({ forms }: Paradigm, lemmasOf: (form: string) => readonly string[]): [string, number][] {
  const counts: WordCounts = new Map();
  for (const [form, count] of forms) for (const lemma of new Set(lemmasOf(form))) add(counts, lemma, count);
  return commonestFirst(counts);
}

/** The other lemma whose regular forms these are. The better a verb's own lemma, the more it takes to give it up. */
export function regularLemma(paradigm: Paradigm, morphology: Morphology): string | undefined {
  const { lemma, uses } = paradigm;
  const [[rival, explained] = [lemma, 0]] = votes(paradigm, (form) => [morphology.lemmaOf(form) ?? []].flat());
  if (rival === lemma || explained < MOST_USES * uses) return undefined;
  const asWord = (word: string): number => morphology.asVerb(word) + morphology.asNonVerb(word);
  const isCitationForm = morphology.isCitationForm(lemma);
  const isRivalsForm = !isCitationForm && morphology.lemmaOf(lemma) === rival;
  const isCited = isCitationForm || morphology.cited(lemma) > 0;
  const isChance = !isCited && FAR_RARER * asWord(lemma) < asWord(rival) && !morphology.hasSoundBase(lemma);
  // *Clothe* is often cited and seldom inflected, and *cloth* the reverse.
  const stored = morphology.paradigms.get(rival);
  const fillsGap =
    stored !== undefined &&
    stored.uses - morphology.asVerb(rival) < uses &&
    morphology.cited(rival) >= BETTER_CITED * (morphology.cited(lemma) + 1);
  // A few uses may keep any company, which is no reason to keep a lemma that is no word.
  if (isChance && asWord(lemma) === 0 && uses < FEWEST_USES_TO_DIFFER) return rival;
  const distance = morphology.company.distance(lemma, rival);
  if (isRivalsForm || isChance || fillsGap) return (distance ?? 0) < OTHER_COMPANY ? rival : undefined;
  return (distance ?? 1) <= SAME_COMPANY && (!isCited || explained >= NEARLY_ALL_USES * uses) ? rival : undefined;
}

export const isLike = (lemma: string, other: string, { company }: Morphology): boolean =>
  (company.distance(lemma, other) ?? 1) <= LIKE_COMPANY;

/** The other citation forms that most of a paradigm may be irregular forms of, by their shape. */
export function irregularRivals(paradigm: Paradigm, { alternations, isCitationForm }: Morphology): string[] {
  return votes(paradigm, (form) => alternations.irregularLemmas(form, isCitationForm))
    .filter(([rival, explained]) => rival !== paradigm.lemma && explained >= MOST_USES * paradigm.uses)
    .map(([rival]) => rival);
}

/** The other lemma whose irregular forms these are. Their shape says little, so their company must say much. */
export function irregularLemma(paradigm: Paradigm, morphology: Morphology): string | undefined {
  const { lemma, uses } = paradigm;
  const { company } = morphology;
  if (uses < FEWEST_USES_IF_IRREGULAR) return undefined;
  const rivals = irregularRivals(paradigm, morphology).filter(
    (rival) => (company.distance(lemma, rival) ?? 1) <= NEAREST_COMPANY,
  );
  if (rivals.length === 1) return rivals[0];
  // A word of the corpus, or a verb with many forms, may as well be a synonym of the nearest verb.
  if (uses < FEWEST_USES_IF_SUPPLETIVE || morphology.occurs(lemma) || paradigm.forms.size > MOST_SUPPLETIVE_FORMS)
    return undefined;
  const start = lemma.slice(0, SHARED_START);
  return company.nearest(
    lemma,
    company.verbs.filter((verb) => verb !== lemma && verb.startsWith(start)),
  );
}

/** The commoner spelling of a verb that is written both with a hyphen and without. */
export function commonerSpelling({ lemma }: Paradigm, morphology: Morphology): string | undefined {
  const commonest = morphology.commonestSpelling(lemma);
  return commonest !== lemma && isLike(lemma, commonest, morphology) ? commonest : undefined;
}

/**
 * The far commoner verb that this one is with a letter dropped or its stem changed, as in a dialect or a subjunctive.
 * Such a verb is mostly in its citation form, since its other forms are counted under the standard verb.
 */
export function standardVerb({ lemma, uses, forms }: Paradigm, morphology: Morphology): string | undefined {
  if (uses < FEWEST_USES_IF_SUPPLETIVE || (forms.get(lemma) ?? 0) < VARIANT_CITED * uses) return undefined;
  const { alternations, company, paradigms } = morphology;
  return company.verbs.find(
    (rival) =>
      (paradigms.get(rival)?.uses ?? 0) >= VARIANT_RARITY * uses &&
      (alternations.areMutants(lemma, rival) || rival.slice(1) === lemma || rival.slice(0, -1) === lemma) &&
      (company.distance(lemma, rival) ?? 1) <= NEAREST_COMPANY,
  );
}
