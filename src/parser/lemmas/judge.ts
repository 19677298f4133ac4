import { addTo } from '../../core/maps.ts';
import { once } from '../../core/once.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { HashIndex, hashText } from '../hashing.ts';
import { VECTOR_WIDTH } from '../network/encoder.ts';
import { cosine, type WordVectors } from '../word-vectors.ts';
import { entryHash, type FormLexicon, type InflectionForms } from './lexicon.ts';

/** How much likelier a lemma is for being the treebank's, for being a word of the raw corpus, and for ending as one. */
const KNOWN_ODDS = 8;
const ATTESTED_ODDS = 5;
const ENDING_ODDS = 3;
/** For a verb whose last letter ends no other. */
const UNHEARD_OF = 1e-3;
/** Where verbs end in only so many pairs of letters, as Romance ones do, another pair is all but unheard of too. */
const FEW_ENDINGS = 25;
const UNUSUAL = 0.03;
/** The odds grow by this power of e with the cosine to where the lemma's vector should be, above the neutral one. */
const SIMILARITY_WEIGHT = 12;
const NEUTRAL_SIMILARITY = 0.35;
/** Going past the mean step keeps a form from being its own best match. */
const STEPS_TO_LEMMA = 2.5;
/** Stands for the rank of a word that has no vector. */
const UNRANKED = 100_000;
/** One word's lead on another as a verb: in cosine to the mean verb, plus this much for being e times as common. */
const RANK_WEIGHT = 0.25;
const CLEAR_LEAD = 0.12;
const CLEAR_LEAD_ON_KNOWN = 0.45;
const ENDING_LENGTH = 3;

/** Says how likely a string is to be a form's lemma, by what the treebank and the raw corpus know of both. */
export class Judge {
  readonly #index: HashIndex;
  /** The keys of the treebank's verbs, by their first letter. Verbs are what we are for, and get the most care. */
  readonly verbs = new Map<string, string[]>();
  readonly #verbEndings = new Set<string>();
  readonly #lastPairs: ReadonlySet<string>;
  readonly #meanVerb = once(() => {
    const sum = new Float32Array(VECTOR_WIDTH);
    for (const verb of this.lexicon.verbs) {
      for (const [i, value] of this.vectors.of(hashText(verb))?.entries() ?? []) sum[i] += value;
    }
    return sum;
  });

  constructor(
    private readonly lexicon: FormLexicon,
    private readonly vectors: WordVectors,
  ) {
    this.#index = new HashIndex(lexicon.lemmaHashes);
    this.#lastPairs = new Set(lexicon.verbs.map((verb) => verb.slice(-2)));
    for (const verb of lexicon.verbs) {
      addTo(this.verbs, verb[0], verb);
      this.#verbEndings.add(verb.slice(-ENDING_LENGTH)).add(verb.slice(-1));
    }
  }

  /** The treebank's spelling of a lemma, if it has it. */
  known(upos: number, lemma: string): string | undefined {
    const place = this.#index.find(entryHash(upos, hashText(lemma)));
    return place < 0 ? undefined : this.lexicon.lemmas[place];
  }

  isAttested(lemma: string): boolean {
    return this.vectors.rankOf(hashText(lemma)) !== undefined;
  }

  /** Whether one word is clearly more of a verb than another, by their vectors and ranks. */
  isLikelierVerb(word: string, other: string): boolean {
    const [own, others] = [word, other].map((key) => this.vectors.of(hashText(key)));
    if (!own || !others) return false;
    const [rank, othersRank] = [word, other].map((key) => this.vectors.rankOf(hashText(key)) as number);
    const verbness = cosine(own, this.#meanVerb()) - cosine(others, this.#meanVerb());
    const lead = verbness + RANK_WEIGHT * Math.max(Math.log(othersRank / rank), 0);
    return lead > (this.known(UPOS.VERB, other) && !this.known(UPOS.VERB, word) ? CLEAR_LEAD_ON_KNOWN : CLEAR_LEAD);
  }

  #oddsOfEnding(verb: string): number {
    if (this.#verbEndings.has(verb.slice(-ENDING_LENGTH))) return ENDING_ODDS;
    if (!this.#verbEndings.has(verb.slice(-1))) return UNHEARD_OF;
    return this.#lastPairs.size > FEW_ENDINGS || this.#lastPairs.has(verb.slice(-2)) ? 1 : UNUSUAL;
  }

  oddsFor(form: string, upos: number, { toLemma }: InflectionForms): (lemma: string) => number {
    const formHash = hashText(form);
    const formRank = this.vectors.rankOf(formHash) ?? UNRANKED;
    const ofForm = this.vectors.of(formHash);
    const expected = ofForm && toLemma.map((step, i) => ofForm[i] + STEPS_TO_LEMMA * step);
    // That a form is a word proves nothing, so it is doubted as its own lemma as far as it is used unlike one.
    const doubt = ofForm ? Math.max(-cosine(ofForm, toLemma), 0) : 0;
    return (lemma) => {
      const hash = hashText(lemma);
      const vector = this.vectors.of(hash);
      const similarity = vector && expected ? Math.max(cosine(vector, expected) - NEUTRAL_SIMILARITY, 0) : 0;
      // A lemma is seldom much rarer than its form, while a stray abbreviation is.
      const commonness = Math.min(1, formRank / (this.vectors.rankOf(hash) ?? UNRANKED));
      return (
        (this.known(upos, lemma) ? KNOWN_ODDS : 1) *
        (vector ? ATTESTED_ODDS : 1) *
        (upos === UPOS.VERB ? this.#oddsOfEnding(lemma) : 1) *
        commonness *
        Math.exp(SIMILARITY_WEIGHT * (lemma === form ? similarity - doubt : similarity))
      );
    };
  }
}
