import { foldWord, normaliseWord } from '../core/spelling.ts';
import { ByType } from '../corpus/by-type.ts';
import { MAX_SENTENCE_LENGTH, NO_HEAD, Sentence, UPOS } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import { featureBits, tagBits } from './morphology.ts';
import { REL, relationCode } from './relations.ts';

/** In place of a position: there is no such word. */
export const NONE = NO_HEAD;

const WORD = /^\p{L}[\p{L}\p{M}]*(?:[-'’_ ][\p{L}\p{M}]+)*['’]?$/u;
const QUOTATION_MARK = /^(?:["“”„‟«»‹›‘’‚']|``|'')$/;

/** Treebanks write `fallen|gefallen` for a lemma in doubt, and `kirja#kauppa` for the parts of a compound. */
const plainLemma = (lemma: string): string => lemma.replace(/(?<=.)\|.+/, '').replace(/(?<=\p{L})#(?=\p{L})/gu, '');

/** The sentence being read, with each word's dependents at hand. Rules may mend it; the sentence stays as it is. */
export class Tree {
  length = 0;
  readonly upos = new Uint8Array(MAX_SENTENCE_LENGTH);
  readonly head = new Int32Array(MAX_SENTENCE_LENGTH);
  /** A value of `REL`. */
  readonly relation = new Uint8Array(MAX_SENTENCE_LENGTH);
  /** Bits of `IS`. */
  readonly features = new Int32Array(MAX_SENTENCE_LENGTH);
  /** A word's dependents, left to right, are `first[word]`, then `next` of that, and so on until `NONE`. */
  readonly first = new Int32Array(MAX_SENTENCE_LENGTH);
  readonly next = new Int32Array(MAX_SENTENCE_LENGTH);
  sentence: Sentence;
  readonly #relations: ByType;
  readonly #features: ByType;
  readonly #tags: ByType;
  readonly #folded: ByType;
  readonly #lemmas: ByType;
  readonly #words: ByType;
  readonly #capitals: ByType;
  readonly #quotationMarks: ByType;

  constructor(readonly vocabulary: Vocabulary) {
    this.sentence = new Sentence(vocabulary);
    this.#relations = new ByType(vocabulary, relationCode);
    this.#features = new ByType(vocabulary, featureBits);
    this.#tags = new ByType(vocabulary, tagBits);
    this.#folded = new ByType(vocabulary, (text) => vocabulary.id(foldWord(text)));
    this.#lemmas = new ByType(vocabulary, (text) => vocabulary.id(plainLemma(normaliseWord(text)).toLowerCase()));
    this.#words = new ByType(vocabulary, (text) => Number(WORD.test(text)));
    this.#capitals = new ByType(vocabulary, (text) => Number(/^\p{Lu}/u.test(text)));
    this.#quotationMarks = new ByType(vocabulary, (text) => Number(QUOTATION_MARK.test(text)));
  }

  load(sentence: Sentence): void {
    this.sentence = sentence;
    this.length = sentence.length;
    // Rules look one word past the end.
    this.upos[sentence.length] = UPOS.X;
    for (let word = 0; word < sentence.length; word++) {
      this.upos[word] = sentence.upos[word];
      this.head[word] = sentence.head[word];
      this.relation[word] = sentence.head[word] === NONE ? REL.root : this.#relations.of(sentence.relation[word]);
      this.features[word] = this.#features.of(sentence.feats[word]) | this.#tags.of(sentence.xpos[word]);
    }
    this.link();
  }

  /** `link` must follow, before dependents are asked for. */
  attach(word: number, head: number, relation: number): void {
    this.head[word] = head;
    this.relation[word] = relation;
  }

  /** Brings the lists of dependents in line with `head`. */
  link(): void {
    const { head, first, next, length } = this;
    for (let word = 0; word < length; word++) first[word] = NONE;
    for (let word = length - 1; word >= 0; word--) {
      if (head[word] === NONE) continue;
      next[word] = first[head[word]];
      first[head[word]] = word;
    }
  }

  /** The first dependent in this relation. */
  child(word: number, relation: number): number {
    let child = this.first[word];
    while (child !== NONE && this.relation[child] !== relation) child = this.next[child];
    return child;
  }

  has(word: number, relation: number): boolean {
    return this.child(word, relation) !== NONE;
  }

  /** Where the phrase that this word heads begins, punctuation, conjunctions and dependents up to `after` aside. */
  start(word: number, after: number = NONE): number {
    const { relation } = this;
    let child = this.first[word];
    while (child !== NONE && (child <= after || relation[child] === REL.punct || relation[child] === REL.cc)) {
      child = this.next[child];
    }
    return child !== NONE && child < word ? this.start(child, after) : word;
  }

  /** Where the phrase that this word heads ends, punctuation aside. */
  end(word: number): number {
    let last = word;
    for (let child = this.first[word]; child !== NONE; child = this.next[child]) {
      if (child > word && this.relation[child] !== REL.punct) last = child;
    }
    return last === word ? word : this.end(last);
  }

  /** Whether a phrase comes straight after a verb, or after a phrase of the same clause, adverbs and the like aside. */
  follows(phrase: number, earlier: number): boolean {
    const verb = this.head[phrase];
    const end = earlier === verb ? verb : this.end(earlier);
    let before = this.start(phrase, end) - 1;
    if (before > end && this.isQuotationMark(before)) before--;
    while (before > end && (this.upos[before] === UPOS.ADV || this.#isLight(before))) before--;
    return before === end;
  }

  #isLight(word: number): boolean {
    const relation = this.relation[word];
    return relation === REL.advmod || relation === REL['compound:prt'] || this.upos[word] === UPOS.INTJ;
  }

  /** Whether the word has any of these bits of `IS`. */
  is(word: number, bits: number): boolean {
    return (this.features[word] & bits) !== 0;
  }

  /** The folded form; the empty string beyond either end of the sentence. */
  form(word: number): number {
    return word < 0 || word >= this.length ? 0 : this.fold(this.sentence.form[word]);
  }

  /** The lemma in small letters, or the form where the corpus gives no lemma. */
  spelling(word: number): number {
    return this.#lemmas.of(this.sentence.lemma[word] || this.sentence.form[word]);
  }

  lemma(word: number): number {
    return this.fold(this.spelling(word));
  }

  fold(text: number): number {
    return this.#folded.of(text);
  }

  /** Whether a string is made of letters, unlike numbers, addresses and stray signs. */
  isWord(text: number): boolean {
    return this.#words.of(text) === 1;
  }

  isCapitalised(word: number): boolean {
    return this.#capitals.of(this.sentence.form[word]) === 1;
  }

  isQuotationMark(word: number): boolean {
    return this.#quotationMarks.of(this.form(word)) === 1;
  }
}
