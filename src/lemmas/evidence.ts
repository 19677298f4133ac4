export interface FormCount {
  readonly verb: string;
  readonly inflection: string;
  readonly form: string;
  readonly count: number;
}

export interface WordCount {
  readonly word: string;
  readonly count: number;
}

/** The `COMPANY_SIZE` commonest words that go with a verb: by their counts, and then by name. */
export interface VerbCompany {
  readonly verb: string;
  readonly words: readonly string[];
  readonly counts: readonly number[];
}

export interface VerbCount {
  readonly verb: string;
  readonly uses: number;
}

/** All that a user's table is applied by. Each list is one query on a profile's rows, in any order. */
export interface StoredVerbs {
  /** With those that have no uses, as a participle that is seen only before nouns. */
  readonly verbs: readonly VerbCount[];
  /** The rows of kind `form`. */
  readonly forms: readonly FormCount[];
}

/** All that lemmas are judged by. */
export interface LemmaEvidence extends StoredVerbs {
  /** How often each word is a head, a linked word or a context word, and no verb. */
  readonly nonVerbs: readonly WordCount[];
  /** Of the heads of a verb's objects and PPs, and the nouns near it. */
  readonly company: readonly VerbCompany[];
}

export const COMPANY_SIZE = 50;
