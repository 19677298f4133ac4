import { sumOf } from '../algebra/sums.ts';
import { add, type WordCounts } from './counts.ts';
import type { SetAsideReason } from './judgement.ts';
import { irregularRivals, isLike } from './merges.ts';
import type { Morphology } from './morphology.ts';
import type { Paradigm } from './paradigms.ts';

/** A form with less than this share of a verb's uses may be a slip, and says nothing of its paradigm. */
const STRAY_SHARE = 0.04;
const MOST_STRAYS = 2;
/** A verb with so many uses has more than one form. */
const USES_TO_INFLECT = 8;
/** With so many, it has this share of the median verb's forms. */
const USES_FOR_MANY_FORMS = 16;
const FEW_FORMS = 1 / 3;
const SURELY_CITED = 3;
/** A word that is so many times commoner as a noun, or the like, may be no verb. Each use counts about three times. */
const NON_VERB_RATIO = 20;
/** So many regular forms vouch for a lemma that the corpus lacks. */
const FULL_PARADIGM = 6;
const MOST_USES = 0.9;
/** An ending is one that nouns have too if it is so many times commoner in words that are seldom verbs. */
const NOMINAL_RATIO = 2;

const solidForms = ({ forms, uses }: Paradigm): string[] =>
  [...forms].filter(([, count]) => count >= STRAY_SHARE * uses).map(([form]) => form);

const endingOf = (form: string, lemma: string): string | undefined =>
  form.startsWith(lemma) ? form.slice(lemma.length) : undefined;

/** The mean share of a paradigm's uses that each ending has. */
function endingShares(paradigms: readonly Paradigm[]): WordCounts {
  const shares: WordCounts = new Map();
  for (const { lemma, forms, uses } of paradigms) {
    for (const [form, count] of forms) add(shares, endingOf(form, lemma) ?? '', count / uses / paradigms.length);
  }
  return shares;
}

/** Finds what speaks against a paradigm's being a verb's. */
export class Doubts {
  /** The endings that a noun may have and still be taken for a verb, such as the English *s*. */
  readonly #nominalEndings = new Set(['']);

  readonly #fewestForms: number;

  constructor(private readonly morphology: Morphology) {
    const sizes = morphology.sure.filter(({ uses }) => uses >= USES_FOR_MANY_FORMS).map(({ forms }) => forms.size);
    this.#fewestForms = Math.floor(FEW_FORMS * (sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0));
    const ofVerbs = endingShares(morphology.sure);
    const seldomVerbs = [...morphology.paradigms.values()].filter((paradigm) => this.#isSeldomVerb(paradigm));
    for (const [ending, share] of endingShares(seldomVerbs))
      if (share >= Math.max(NOMINAL_RATIO * (ofVerbs.get(ending) ?? 0), STRAY_SHARE)) this.#nominalEndings.add(ending);
  }

  #isSeldomVerb({ lemma, uses }: Paradigm): boolean {
    return this.morphology.asNonVerb(lemma) >= NON_VERB_RATIO * uses;
  }

  isNonVerb(paradigm: Paradigm): boolean {
    const isNominal = (form: string): boolean => this.#nominalEndings.has(endingOf(form, paradigm.lemma) ?? ' ');
    return this.#isSeldomVerb(paradigm) && solidForms(paradigm).every(isNominal);
  }

  /** Where verbs have many forms, a doubtful lemma with a few that happen to fit it is a noun or a name. */
  #hasFewForms(paradigm: Paradigm): boolean {
    const { lemma, uses } = paradigm;
    const cited = this.morphology.cited(lemma);
    if (uses < USES_FOR_MANY_FORMS || (cited >= STRAY_SHARE * uses && cited > this.morphology.asNonVerb(lemma)))
      return false;
    // A verb that is cited may well be irregular.
    if (cited >= SURELY_CITED) return paradigm.forms.size < this.#fewestForms;
    return Math.max(this.#regularForms(paradigm).length, 1) < this.#fewestForms;
  }

  #isUninflected(paradigm: Paradigm): boolean {
    if (this.#hasFewForms(paradigm)) return true;
    const { lemma, forms, uses } = paradigm;
    return uses >= USES_TO_INFLECT && forms.size <= MOST_STRAYS + 1 && solidForms(paradigm).join() === lemma;
  }

  /** The counts of the forms that come from a paradigm's lemma regularly. */
  #regularForms({ lemma, forms }: Paradigm): number[] {
    const { alternations } = this.morphology;
    const isRegular = (form: string): boolean => alternations.analyses(form, (word) => word === lemma).length > 0;
    return [...forms].filter(([form]) => isRegular(form)).map(([, count]) => count);
  }

  #isRegular(paradigm: Paradigm): boolean {
    return sumOf(this.#regularForms(paradigm)) >= MOST_USES * paradigm.uses;
  }

  /** Whether so many regular forms lead to a lemma that it needs no citation. */
  hasFullParadigm(paradigm: Paradigm): boolean {
    if (this.#regularForms(paradigm).length < FULL_PARADIGM) return false;
    if (this.morphology.asVerb(paradigm.lemma) >= USES_TO_INFLECT) return true;
    if (!this.#isRegular(paradigm)) return false;
    return !irregularRivals(paradigm, this.morphology).some((rival) => isLike(paradigm.lemma, rival, this.morphology));
  }

  #isUnattested(paradigm: Paradigm): boolean {
    const { morphology } = this;
    const { lemma, forms } = paradigm;
    if (morphology.isCitationForm(lemma) || morphology.hasSoundBase(lemma)) return false;
    if (morphology.cited(lemma) > 0 && solidForms(paradigm).length > 1) return false;
    if (!morphology.occurs(lemma) || !morphology.alternations.endsLikeLemma(lemma)) return true;
    // The word occurs, though not as a citation form, so it is a lemma only if the verb's forms lead to it.
    return !this.#isRegular(paradigm) || (morphology.cited(lemma) === 0 && forms.size === 1 && forms.has(lemma));
  }

  about(paradigm: Paradigm): SetAsideReason | undefined {
    if (this.isNonVerb(paradigm)) return 'non-verb';
    if (this.#isUninflected(paradigm)) return 'uninflected';
    return this.#isUnattested(paradigm) ? 'unattested' : undefined;
  }
}
