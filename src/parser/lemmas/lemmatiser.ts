import { entry } from '../../core/maps.ts';
import { once } from '../../core/once.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { HashIndex, hashText } from '../hashing.ts';
import type { Tag } from '../network/tagger.ts';
import { keyOf } from '../text/word-key.ts';
import type { WordVectors } from '../word-vectors.ts';
import {
  candidatesBy,
  guessedCandidates,
  nearCandidates,
  prefixedCandidates,
  usualCandidate,
  votedEndings,
} from './candidates.ts';
import { inflectionOf, reversed, sharedStart } from './edits.ts';
import { Judge } from './judge.ts';
import { entryHash, type FormLexicon, type InflectionForms, isInflected } from './lexicon.ts';
import { type VerbForms, verbFormsOf } from './verb-forms.ts';

/** How much the forms of other inflections count, beside those of the one that a verb is tagged with. */
const OTHER_INFLECTIONS = 0.15;
/** How much less likely a lemma is for already having another form in this place, as *sing* has *sang*. */
const BLOCKED = 0.01;
/** An inflection is where the listed irregular forms belong if it has so many of them. */
const FEWEST_IRREGULAR = 10;
/** Where this share of an inflection's forms end in one letter, a form without it may have dropped it. */
const USUAL_LETTER = 0.95;

const isVerbal = (upos: number): boolean => upos === UPOS.VERB || upos === UPOS.AUX;

function usualLastLetter({ forms }: InflectionForms): string {
  const letter = forms[forms.length >> 1][0];
  return forms.filter((form) => form[0] === letter).length >= USUAL_LETTER * forms.length ? letter : '';
}

function placeAmong(sorted: readonly string[], text: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Looks a form up, or reasons by analogy: the forms that end most like it vote for their own changes, and a result
 * counts for more if it is a real word that is used as the form's lemma would be.
 */
export class Lemmatiser {
  readonly #paradigms: readonly (InflectionForms | undefined)[];
  readonly #formIndex: HashIndex;
  readonly #irregular: ReadonlyMap<string, string>;
  readonly #irregularLemmas: ReadonlySet<string>;
  readonly #judge: Judge;
  readonly #verbForms: () => VerbForms;
  readonly #traits = new Map<InflectionForms, { lastLetter: string; hasIrregular: boolean }>();

  constructor(
    private readonly lexicon: FormLexicon,
    private readonly tags: readonly Tag[],
    vectors: WordVectors,
  ) {
    const byInflection = new Map(lexicon.paradigms.map((paradigm) => [paradigm.inflection, paradigm]));
    this.#paradigms = tags.map((tag) => byInflection.get(inflectionOf(tag)));
    this.#formIndex = new HashIndex(lexicon.formHashes);
    this.#irregular = new Map(lexicon.irregular);
    this.#irregularLemmas = new Set(this.#irregular.values());
    this.#verbForms = once(() => verbFormsOf(lexicon));
    this.#judge = new Judge(lexicon, vectors);
  }

  lemmaOf(form: string, tag: number): string {
    const paradigm = this.#paradigms[tag];
    if (!paradigm || !isInflected(form)) return form;
    const { upos } = this.tags[tag];
    const key = keyOf(form);
    // The list is surer than a treebank or a tag, unless the form is a verb itself too, as "found" is.
    const listed = isVerbal(upos) && !this.#judge.known(upos, key) ? this.#irregular.get(key) : undefined;
    const lemma =
      listed ?? (paradigm.forms.length > 0 ? this.#inflected(key, upos, paradigm) : (this.#usual(key, upos) ?? key));
    return this.#judge.known(upos, lemma) ?? spelledLike(form, key, lemma, paradigm.keepsCapital);
  }

  /** The key of a form's commonest lemma under any tag of its UPOS. */
  #usual(key: string, upos: number): string | undefined {
    const place = this.#formIndex.find(entryHash(upos, hashText(key)));
    return place < 0 ? undefined : keyOf(this.lexicon.lemmas[this.lexicon.formLemmas[place]]);
  }

  #traitsOf(paradigm: InflectionForms): { lastLetter: string; hasIrregular: boolean } {
    return entry(this.#traits, paradigm, () => ({
      lastLetter: usualLastLetter(paradigm),
      hasIrregular: paradigm.forms.filter((form) => this.#irregular.has(reversed(form))).length >= FEWEST_IRREGULAR,
    }));
  }

  /** An irregular verb has its own form in this place, so a regular one is rather a longer verb's: *singed*. */
  #isBlocked(lemma: string, key: string, paradigm: InflectionForms): boolean {
    const longer = key.slice(0, lemma.length + 1);
    if (!this.#irregularLemmas.has(lemma) || !key.startsWith(lemma) || key.length <= longer.length) return false;
    return this.#traitsOf(paradigm).hasIrregular && this.#judge.isAttested(longer);
  }

  /** The whole form of a verb that is written as it is spoken: *dancing* for *dancin'*. */
  #unclipped(key: string, paradigm: InflectionForms): string | undefined {
    const { lastLetter } = this.#traitsOf(paradigm);
    if (key.endsWith(lastLetter)) return undefined;
    const whole = key.replace(/'$/, '') + lastLetter;
    return this.#judge.isAttested(whole) ? whole : undefined;
  }

  #inflected(key: string, upos: number, paradigm: InflectionForms): string {
    const { lemmas, endings } = this.lexicon;
    const isVerb = isVerbal(upos);
    const backwards = reversed(key);
    const place = placeAmong(paradigm.forms, backwards);
    if (paradigm.forms[place] === backwards) {
      const seen = keyOf(lemmas[paradigm.lemmas[place]]);
      // Two verbs may share a form, as "rout" and "route" do, and the treebank may happen to have it of the rarer.
      const rival = key.slice(0, seen.length + 1);
      const isShared = isVerb && rival !== key && key.startsWith(seen) && this.#judge.known(upos, rival);
      return isShared && this.#judge.isLikelierVerb(rival, seen) ? rival : seen;
    }
    const listed = isVerb && this.#irregular.get(key);
    if (listed) return listed;
    const whole = isVerb && this.#unclipped(key, paradigm);
    if (whole) return this.#inflected(whole, upos, paradigm);

    // A form with an infix that is mostly lost would otherwise win as its own lemma, merely by being a word.
    const mustChange =
      paradigm.infixes.some(([infix, odds]) => odds > 1 && key.includes(infix)) && !this.#judge.known(upos, key);
    const voted = candidatesBy(votedEndings(backwards, place, paradigm, endings), key, paradigm);
    const candidates = mustChange ? voted.filter(([lemma]) => lemma !== key) : voted;
    const usual = this.#usual(key, upos);
    if (usual) candidates.push(usualCandidate(key, usual));
    const isSettled =
      candidates.length === 1 &&
      this.#judge.known(upos, candidates[0][0]) &&
      !this.#isBlocked(candidates[0][0], key, paradigm);
    const isWord = (lemma: string): boolean => this.#judge.isAttested(lemma) || !!this.#judge.known(upos, lemma);
    // The "e" of "-es" may be the stem's or the ending's: "shoes" and "heroes".
    if (upos === UPOS.NOUN && key.endsWith('es') && !candidates.some(([lemma]) => isWord(lemma)))
      if (candidates.some(([lemma]) => lemma === key.slice(0, -1)) && isWord(key.slice(0, -2))) return key.slice(0, -2);
    if (isVerb && !isSettled) {
      const all = this.#verbForms();
      const ofAll = candidatesBy(
        votedEndings(backwards, placeAmong(all.forms, backwards), all, endings),
        key,
        paradigm,
      );
      for (const [lemma, share] of ofAll)
        if (!(mustChange && lemma === key)) candidates.push([lemma, OTHER_INFLECTIONS * share]);
      const guesses = [...guessedCandidates(key, paradigm, all.changes), ...prefixedCandidates(key, this.#irregular)];
      if (this.#judge.isAttested(key)) guesses.push(...nearCandidates(key, this.#judge.verbs.get(key[0]) ?? []));
      candidates.push(...guesses.filter(([lemma]) => isWord(lemma) && !(mustChange && lemma === key)));
    }
    if (candidates.length === 1) return candidates[0][0];
    const oddsOf = this.#judge.oddsFor(key, upos, paradigm);
    let [best, highest] = [key, 0];
    for (const [lemma, share] of candidates) {
      const odds = share * oddsOf(lemma) * (isVerb && this.#isBlocked(lemma, key, paradigm) ? BLOCKED : 1);
      if (odds >= highest) [best, highest] = [lemma, odds];
    }
    // An ending may swallow a stem's last letter, and then the shorter stem is often a noun: "bath" and "bathe".
    const longer = key.slice(0, best.length + 1);
    const isDoubled = longer.at(-1) === best.at(-1);
    const isRival =
      isVerb && longer !== key && !isDoubled && key.startsWith(best) && candidates.some(([lemma]) => lemma === longer);
    return isRival && this.#judge.isLikelierVerb(longer, best) ? longer : best;
  }
}

/** Gives a lemma back what its form lost in becoming a key. */
function spelledLike(form: string, key: string, lemma: string, keepsCapital: boolean): string {
  const own = (keepsCapital ? form : form.toLowerCase()).normalize('NFC');
  if (lemma === key) return own;
  const spelled = own.includes('ß') && !own.includes('ss') ? lemma.replaceAll('ss', 'ß') : lemma;
  const stem = sharedStart(own.toLowerCase(), spelled);
  return own.slice(0, stem) + spelled.slice(stem);
}
