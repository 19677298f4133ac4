import { addTo } from '../../core/maps.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { HashIndex, hashText } from '../hashing.ts';
import { cosine, type WordVectors } from '../word-vectors.ts';
import { entryHash, type Lexicon, type Paradigm } from './lexicon.ts';

/** How much likelier a lemma is for being the treebank's, for being a word of the raw corpus, and for ending as one. */
const KNOWN_ODDS = 8;
const ATTESTED_ODDS = 5;
const ENDING_ODDS = 3;
/** For a verb whose last letter ends no other. */
const UNHEARD_OF = 1e-3;
/** The odds grow by this power of e with the cosine to where the lemma's vector should be, above the neutral one. */
const SIMILARITY_WEIGHT = 12;
const NEUTRAL_SIMILARITY = 0.35;
/** Going past the mean step keeps a form from being its own best match. */
const STEPS_TO_LEMMA = 2.5;
/** Stands for the rank of a word that has no vector. */
const UNRANKED = 100_000;
const ENDING_LENGTH = 3;

/** Says how likely a string is to be a form's lemma, by what the treebank and the raw corpus know of both. */
export class Judge {
  readonly #index: HashIndex;
  /** The keys of the treebank's verbs, by their first letter. Verbs are what we are for, and get the most care. */
  readonly verbs = new Map<string, string[]>();
  readonly #verbEndings = new Set<string>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly vectors: WordVectors,
  ) {
    this.#index = new HashIndex(lexicon.lemmaHashes);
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

  #oddsOfEnding(verb: string): number {
    if (this.#verbEndings.has(verb.slice(-ENDING_LENGTH))) return ENDING_ODDS;
    return this.#verbEndings.has(verb.slice(-1)) ? 1 : UNHEARD_OF;
  }

  oddsFor(form: string, upos: number, { toLemma }: Paradigm): (lemma: string) => number {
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
