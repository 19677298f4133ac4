/** Something that can be said of a verb's uses: a frame, a preposition, a head in a slot, an alternation ... */
export interface Trait {
  readonly kind: 'frame' | 'preposition' | 'head' | 'alternation' | 'link' | 'marker';
  /** In a linguist's words, such as `with-PP` or `object: cart`. */
  readonly label: string;
  /** What the counts and the stored sentences call it; a part that does not apply is empty. */
  readonly frame: string;
  readonly slot: string;
  readonly word: string;
}

/** A trait that sets some verbs apart from others. */
export interface Contrast extends Trait {
  /** The share of uses that show it, as a mean over the verbs. */
  readonly share: number;
  /** The same for those that they are held against: the lexicon, another verb or class, another corpus. */
  readonly otherShare: number;
}

export interface Head {
  readonly word: string;
  readonly count: number;
  /** How typical the pair is (Rychlý 2008): 14 at most, and one less for each halving. */
  readonly logDice: number;
}

export interface SlotSketch {
  /** Such as `subject`, `object`, `pp:with` or `adverb`. */
  readonly slot: string;
  readonly label: string;
  /** Its heads. One use can have several in a slot, and a participle before a noun is no use. */
  readonly count: number;
  /** The uses that fill it, if the profile tells. */
  readonly uses?: number;
  /** The commonest heads and the most typical ones together, the commonest first. */
  readonly heads: readonly Head[];
}

/** The same heads in two slots: *the butter melted*, *melt the butter*. */
export interface Alternation {
  readonly label: string;
  readonly slots: readonly [string, string];
  /** From 0 to 1: how much of the two slots' distributions of nouns is common to both. */
  readonly overlap: number;
  readonly heads: readonly string[];
}

export interface Counted extends Trait {
  readonly count: number;
}

/** One verb's page in a dictionary. Each list has its commonest or strongest first. */
export interface Sketch {
  readonly verb: string;
  readonly uses: number;
  /** Without their PPs' prepositions: `nap`. */
  readonly frames: readonly Counted[];
  readonly prepositions: readonly Counted[];
  readonly slots: readonly SlotSketch[];
  readonly alternations: readonly Alternation[];
  readonly markers: readonly Counted[];
}

export interface Neighbour {
  readonly verb: string;
  /** 1 for the verb itself. */
  readonly similarity: number;
}

/** What each of two sides shows more than the other, and what both show more than the lexicon. */
export interface Comparison {
  readonly first: readonly Contrast[];
  readonly second: readonly Contrast[];
  readonly shared: readonly Contrast[];
}

/** How some verbs differ between two corpora: `first` is what the source has more of, `second` the other corpus. */
export interface CorpusComparison extends Pick<Comparison, 'first' | 'second'> {
  /** Those that both corpora have. */
  readonly verbs: readonly string[];
  /** Their uses in a million tokens of each. */
  readonly perMillion: readonly [number, number];
}
