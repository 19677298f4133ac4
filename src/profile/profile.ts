import type { Role } from '../grammar/facts.ts';
import type { LemmaJudgement, SetAsideVerb } from '../lemmas/judgement.ts';

export interface ProfileInfo {
  /** `en`, `de`, or another code; `und` if nothing told it. */
  readonly language: string;
  /** The parser's model, or `treebank` where the corpus brought its own trees. */
  readonly parser: string;
  /** Of the models that parsed its text, which may share a name. A profile of format 1 has none. */
  readonly parserChecksums?: readonly string[];
  readonly sources: readonly string[];
  /** Of the files that were counted, by their letters, sorted. A profile of format 1 has none. */
  readonly identities?: readonly string[];
  /** Set if it is of a subcorpus: the conditions that its documents meet. */
  readonly where?: readonly string[];
  readonly words: number;
  readonly sentences: number;
  /** Heads and context words seen fewer times than this with a verb were pruned; 1 if none were. */
  readonly minCount: number;
  /** Set if each verb kept only this many rows of heads and context words, its commonest. */
  readonly maxWords?: number;
  /** Set if verbs with fewer uses than this were left out, save some that were asked for. */
  readonly minUses?: number;
  readonly hasExamples: boolean;
}

/**
 * The counts of some or all of a corpus's verbs. Verb `v` owns the rows from `offsets[v]` up to `offsets[v + 1]`.
 * Word 0 is the empty string: a role with no word has it, and so has the sum of a role's pruned words.
 */
export interface Profile {
  readonly info: ProfileInfo;
  /** Each in its commonest spelling. */
  readonly verbs: readonly string[];
  /** Uses of each verb: the sum of its frames. */
  readonly uses: Float64Array;
  readonly roles: readonly Role[];
  readonly words: readonly string[];
  readonly offsets: Int32Array;
  readonly role: Int32Array;
  readonly word: Int32Array;
  readonly count: Float64Array;
}

/** A stretch of an example's text: the verb (slot `verb`), a head, a linked word, or a marker on the verb. */
export interface Mark {
  readonly slot: string;
  /** The folded lemma, as the counts have it. */
  readonly word: string;
  /** The word class of a head or a linked word, as in its role. */
  readonly tag?: string;
  readonly start: number;
  readonly end: number;
}

/** A stored sentence that shows one use of a verb. */
export interface Example {
  readonly verb: string;
  /** With its PPs. */
  readonly frame: string;
  readonly text: string;
  readonly marks: readonly Mark[];
  readonly file: string;
  readonly document: string;
}

export interface LexiconEntry {
  readonly verb: string;
  readonly uses: number;
}

/** A stored profile. Opening one is cheap: counts and sentences are decoded only for the verbs asked about. */
export interface ProfileReader {
  readonly info: ProfileInfo;
  /** Tells one content from another, as a key for what is derived from it. */
  readonly checksum: string;
  /** The index that it belongs to, if any. */
  readonly index?: string;
  readonly lexicon: readonly LexiconEntry[];
  /** Which lemmas, as they were counted, are merged into others or set aside. All else here has that applied. */
  readonly lemmas: LemmaJudgement;
  /** The verb of the lexicon that a folded lemma, as it was counted, belongs to. */
  verbOf(lemma: string): string | undefined;
  /** These verbs in this order, in any spelling, less those that the profile lacks; by default the whole lexicon. */
  counts(verbs?: readonly string[]): Promise<Profile>;
  /** Each verb's in the order of their ranks, so that its first are a fair sample of its uses. */
  examples(verbs: readonly string[]): Promise<Example[]>;
}

/** Rare heads, linked words and context words are the bulk of a profile. Frames, markers and spellings never go. */
export interface Pruning {
  /** Keep a word only if it was seen this often with the verb, in one role. */
  readonly minCount?: number;
  /** Keep this many rows of words for each verb. A rare verb so keeps the heads that it had only once. */
  readonly maxWords?: number;
  /** Without sentences, the words that could identify someone go too. */
  readonly sentences?: boolean;
}

/** What a merge leaves out. */
export interface Reduction extends Pruning {
  /** Whether to keep the sentences themselves, where that is to differ from `sentences`. */
  readonly examples?: boolean;
  /** Leave out the verbs that have fewer uses than this... */
  readonly minUses?: number;
  /** ...except these. */
  readonly keep?: readonly string[];
}

/** What `count` or `merge` wrote. */
export interface ProfileSummary extends ProfileInfo {
  readonly verbs: number;
  readonly uses: number;
  readonly rows: number;
  /** How many lemmas were found to be forms of other verbs. */
  readonly merged: number;
  /** What the parser took for verbs, and `verbs` and `uses` leave out. The commonest first. */
  readonly setAside: readonly SetAsideVerb[];
}
