import { Alternations, type Analysis } from './alternations.ts';
import { Company } from './company.ts';
import { add, type WordCounts } from './counts.ts';
import type { LemmaEvidence } from './evidence.ts';
import { citationCounts, type Paradigm, paradigmsOf, prefixOf } from './paradigms.ts';

/** A lemma is sure if it has so many forms, and this share of its uses in the citation form. */
const SURE_FORMS = 3;
const SURE_CITATION_SHARE = 0.02;
/** Stands for the citations of a word that occurs only in other inflections, or as no verb. */
const UNCITED_WEIGHT = 0.1;
/** The productivity of the forms that a citation form must win, and that which an irregular one counts as. */
const WON_IF_CITED = 0.3;
const WON_IF_UNCITED = 1.3;
const IRREGULAR_FORM = 0.5;
/** A shorter word may well have forms of other verbs that look like its own. One that stays whole may have a letter less. */
const SHORTEST_UNCITED = 5;
const FEWEST_PARTICLE_FORMS = 5;
const SHORTEST_BASE = 3;
/** Verbs' company is compared with that of sure verbs among so many of the commonest. */
const COMMON_VERBS = 1000;

/** What a corpus shows of its verbs' morphology. */
export class Morphology {
  /** As stored, by lemma. */
  readonly paradigms: ReadonlyMap<string, Paradigm>;
  readonly alternations: Alternations;
  readonly company: Company;
  /** Those that have several forms, among them the citation form. */
  readonly sure: readonly Paradigm[];
  /** What stands apart from some forms and before their lemmas, as German *an* does. */
  readonly #particles = new Set<string>();
  readonly #forms: WordCounts = new Map();
  /** The sure lemma under which most uses of a form were counted. */
  readonly #owners = new Map<string, string>();
  /** The commonest hyphenated spelling of a lemma. */
  readonly #hyphenated = new Map<string, Paradigm>();
  readonly #cited: WordCounts;
  readonly #nonVerbs: WordCounts;
  readonly #analyses = new Map<string, Analysis[]>();
  /** For each word that is a citation form, how strongly the corpus says so. */
  #weights: WordCounts = new Map();

  constructor({ forms, nonVerbs, company }: LemmaEvidence) {
    this.paradigms = paradigmsOf(forms);
    this.#cited = citationCounts(forms);
    this.#nonVerbs = new Map(nonVerbs.map(({ word, count }) => [word, count]));
    const all = [...this.paradigms.values()];
    for (const paradigm of all) for (const [form, count] of paradigm.forms) add(this.#forms, form, count);
    for (const paradigm of all.filter(({ lemma }) => lemma.includes('-')).sort((a, b) => a.uses - b.uses))
      this.#hyphenated.set(paradigm.lemma.replaceAll('-', ''), paradigm);
    const sure = all.filter(
      ({ lemma, forms, uses }) => forms.size >= SURE_FORMS && this.cited(lemma) >= SURE_CITATION_SHARE * uses,
    );
    this.sure = sure;
    for (const { lemma, forms } of sure) {
      for (const [form, count] of forms) if (2 * count > this.asVerb(form)) this.#owners.set(form, lemma);
    }
    const particles: WordCounts = new Map();
    for (const row of forms) if (row.form.includes(' ')) add(particles, prefixOf(row), 1);
    for (const [particle, rows] of particles)
      if (particle !== '' && rows >= FEWEST_PARTICLE_FORMS) this.#particles.add(particle);
    this.alternations = new Alternations(
      sure,
      [...this.#forms.keys()].filter((form) => this.#owners.has(form) || this.#particleVerbs(form).length === 0),
    );
    const common = sure.toSorted((a, b) => b.uses - a.uses).slice(0, COMMON_VERBS);
    this.company = new Company(
      company,
      common.map(({ lemma }) => lemma),
    );
    for (const form of this.#forms.keys()) {
      const mayBeLemma = (word: string): boolean => this.#mayBeLemmaOf(form, word);
      const analyses = this.alternations.analyses(form, mayBeLemma);
      for (const lemma of this.#particleVerbs(form)) if (mayBeLemma(lemma)) analyses.push({ lemma, productivity: 1 });
      this.#analyses.set(form, analyses);
    }
    this.#findCitationForms();
  }

  /** How often a word is a verb in an inflection that verbs are cited in. */
  cited(word: string): number {
    return this.#cited.get(word) ?? 0;
  }

  asVerb(word: string): number {
    return this.#forms.get(word) ?? 0;
  }

  asNonVerb(word: string): number {
    return this.#nonVerbs.get(word) ?? 0;
  }

  occurs(word: string): boolean {
    return this.#forms.has(word) || this.#nonVerbs.has(word);
  }

  readonly isCitationForm = (word: string): boolean => this.#weights.has(word);

  #mayBeLemmaOf(form: string, word: string): boolean {
    if (this.#cited.has(word)) return true;
    const isLong = word.length + Number(form.startsWith(word)) >= SHORTEST_UNCITED;
    return isLong && this.occurs(word) && this.alternations.endsLikeLemma(word);
  }

  /** Of the stored lemmas that differ from this one only in hyphens, the one with the most uses. */
  commonestSpelling(lemma: string): string {
    const solid = lemma.replaceAll('-', '');
    const hyphenated = this.#hyphenated.get(solid);
    if (!hyphenated) return lemma;
    return (this.paradigms.get(solid)?.uses ?? 0) >= hyphenated.uses ? solid : hyphenated.lemma;
  }

  /** The ways to take a particle off the front of a word. */
  #withoutParticle(word: string): [particle: string, rest: string][] {
    const splits: [string, string][] = [];
    if (this.#particles.size === 0) return splits;
    for (let length = 1; length + SHORTEST_BASE <= word.length; length++)
      if (this.#particles.has(word.slice(0, length))) splits.push([word.slice(0, length), word.slice(length)]);
    return splits;
  }

  /** A verb with a particle inflects as the bare verb does, however irregular that is. */
  #particleVerbs(form: string): string[] {
    return this.#withoutParticle(form).flatMap(([particle, rest]) =>
      this.#owners.has(rest) ? particle + this.#owners.get(rest) : [],
    );
  }

  /** Whether a lemma is a particle before a citation form, which vouches for it. */
  hasSoundBase(lemma: string): boolean {
    return this.#withoutParticle(lemma).some(([, base]) => this.isCitationForm(base) && this.cited(base) > 1);
  }

  /** The likeliest citation form that a form regularly comes from. */
  lemmaOf(form: string): string | undefined {
    return this.#likeliest(this.#analyses.get(form) ?? [])?.lemma;
  }

  #likeliest(analyses: readonly Analysis[]): Analysis | undefined {
    let best: Analysis | undefined;
    let highest = 0;
    for (const analysis of analyses) {
      const score = analysis.productivity * (this.#weights.get(analysis.lemma) ?? 0);
      if (score > highest) [best, highest] = [analysis, score];
    }
    return best;
  }

  /**
   * Words compete for the forms, and a citation form is one that wins some besides itself: *entre* is none, since
   * *entrer* takes *entrent*. A form counts by how usual it is for a verb to have it.
   */
  #findCitationForms(): void {
    const weighted = (lemma: string): [string, number] => [lemma, this.cited(lemma) || UNCITED_WEIGHT];
    for (const analyses of this.#analyses.values())
      for (const { lemma } of analyses) this.#weights.set(...weighted(lemma));
    const won: WordCounts = new Map();
    for (const [form, analyses] of this.#analyses) {
      const best = this.#likeliest(this.#cited.has(form) ? analyses : analyses.filter(({ lemma }) => lemma !== form));
      const owner = this.#owners.get(form) ?? form;
      if (best && best.lemma !== form) add(won, best.lemma, best.productivity);
      else if (owner !== form) add(won, owner, IRREGULAR_FORM);
    }
    const winners = [...won].filter(
      ([lemma, forms]) => forms >= (this.#cited.has(lemma) ? WON_IF_CITED : WON_IF_UNCITED),
    );
    this.#weights = new Map(winners.map(([lemma]) => weighted(lemma)));
  }
}
