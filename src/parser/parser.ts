import { NO_HEAD, type Sentence } from '../corpus/sentence.ts';
import type { Vocabulary } from '../corpus/vocabulary.ts';
import { Annotator } from './annotator.ts';
import { Batch } from './batch.ts';
import type { Knowledge } from './knowledge.ts';
import { knowledgeOf, type Model } from './model.ts';
import { WINDOW } from './network/encoder.ts';
import { sharesToken, UNKNOWN_SPACING } from './text/spans.ts';
import { Tokeniser } from './text/tokeniser.ts';
import { WordTypes } from './text/word-types.ts';

/** A parser remembers every word type of its vocabulary. Past this many, a thread should start afresh. */
export const MOST_WORD_TYPES = 1_000_000;

export interface Totals {
  words: number;
  sentences: number;
}

/** `start` is where the sentence lies in its paragraph. One that is not parsed has only its text, forms and spans. */
type Visit = (sentence: Sentence, start: number, isParsed: boolean) => void;

interface ParagraphOptions {
  /** A sentence with no verb is visited without being parsed. */
  readonly verbsOnly?: boolean;
}

/** As much of a paragraph as the network reads at once, and where it lies in the batch. */
interface Window extends Required<ParagraphOptions> {
  readonly paragraph: string;
  readonly visit: Visit;
  readonly offset: number;
  readonly length: number;
  readonly isLast: boolean;
}

/**
 * One thread's parser, made for one vocabulary. What it makes of a paragraph never depends on the ones before it.
 * Each step goes through a whole batch of paragraphs, and so has the processor's caches to itself for a long turn.
 */
export class Parser {
  readonly #tokeniser: Tokeniser;
  readonly #annotator: Annotator;
  readonly #batch: Batch;
  readonly #windows: Window[] = [];
  readonly #sentences: { window: Window; first: number; end: number; isParsed: boolean }[] = [];
  #totals: Totals = { words: 0, sentences: 0 };

  constructor(knowledge: Knowledge, vocabulary: Vocabulary) {
    this.#tokeniser = new Tokeniser(knowledge.tokeniser, new WordTypes(vocabulary));
    this.#annotator = new Annotator(knowledge, vocabulary);
    this.#batch = new Batch(vocabulary);
  }

  /** Splits, tokenises, tags, lemmatises and parses one paragraph. For many, `add` is quicker. */
  parse(paragraph: string, visit: Visit, options?: ParagraphOptions): Totals {
    this.add(paragraph, visit, options);
    return this.finish();
  }

  /** Takes a paragraph in. Its sentences are visited after those of earlier ones, and by `finish` at the latest. */
  add(paragraph: string, visit: Visit, { verbsOnly = false }: ParagraphOptions = {}): void {
    const { words, types } = this.#tokeniser;
    if (this.#batch.isFull) this.#parseBatch();
    // Where a paragraph's next window starts depends on the sentences found in the one before.
    for (let from = 0; ; from = this.#parseBatch()) {
      const isLast = this.#tokeniser.read(paragraph, from);
      if (words.length === 0) return;
      this.#windows.push({ paragraph, visit, verbsOnly, offset: this.#batch.length, length: words.length, isLast });
      this.#batch.append(words, types);
      if (isLast) return;
    }
  }

  /** Visits the sentences still to come, and gives the totals since the last call. */
  finish(): Totals {
    this.#parseBatch();
    const totals = this.#totals;
    this.#totals = { words: 0, sentences: 0 };
    return totals;
  }

  /** Returns how far the last window's paragraph has been parsed. */
  #parseBatch(): number {
    const batch = this.#batch;
    let parsedUpTo = 0;
    for (const window of this.#windows.splice(0)) parsedUpTo = this.#parseWindow(window);
    batch.length = 0;
    const sentences = this.#sentences.splice(0);
    for (const { first, end, isParsed } of sentences) if (isParsed) this.#annotator.lemmatise(batch, first, end);
    for (const { window, first, end, isParsed } of sentences)
      window.visit(batch.sentenceOf(window.paragraph, first, end), batch.start[first], isParsed);
    return parsedUpTo;
  }

  #parseWindow(window: Window): number {
    const { offset, length, isLast } = window;
    const { encoder, tagger } = this.#annotator.network;
    const batch = this.#batch;
    for (let word = 0; word < length; word++)
      this.#annotator.words.enter(word, batch.form[offset + word], batch.spacing[offset + word]);
    encoder.read(length);
    let first = 0;
    for (let word = 0; word < length; word++) {
      tagger.tagWord(word);
      // Near the end of a full window there is too little to judge by.
      const mayStart = word > 0 && (isLast || word <= length - 8);
      if (!mayStart || !tagger.startsSentence() || sharesToken(batch, offset + word)) continue;
      this.#parseSentence(window, first, word);
      first = word;
    }
    // An open sentence is read again with the next window, unless it is so long that it must be broken.
    if (!isLast && 2 * first > length) return batch.start[offset + first];
    this.#parseSentence(window, first, length);
    return batch.end[offset + length - 1];
  }

  #parseSentence(window: Window, first: number, end: number): void {
    this.#totals.words += end - first;
    this.#totals.sentences++;
    const isParsed = !window.verbsOnly || this.#annotator.hasVerb(first, end);
    if (isParsed) this.#annotator.annotate(this.#batch, window.offset + first, first, end);
    this.#sentences.push({ window, first: window.offset + first, end: window.offset + end, isParsed });
  }

  /** Supplies the tags, lemmas and tree of a sentence that has only its forms; a lemma that is there stays. */
  complete(sentence: Sentence): void {
    const { encoder, tagger } = this.#annotator.network;
    for (let offset = 0; offset < sentence.length; offset += WINDOW) {
      const length = Math.min(WINDOW, sentence.length - offset);
      for (let word = 0; word < length; word++) {
        this.#annotator.words.enter(word, sentence.form[offset + word], UNKNOWN_SPACING);
      }
      encoder.read(length);
      for (let word = 0; word < length; word++) tagger.tagWord(word);
      this.#annotator.annotate(sentence, offset, 0, length);
      this.#annotator.lemmatise(sentence, offset, offset + length);
      if (offset === 0) continue;
      // A sentence longer than the window is parsed in pieces, which hang on the root of the first.
      const pieceRoot = sentence.head.indexOf(NO_HEAD, offset);
      sentence.head[pieceRoot] = sentence.head.indexOf(NO_HEAD);
      sentence.relation[pieceRoot] = sentence.vocabulary.id('parataxis');
    }
  }
}

export const createParser = (model: Model, vocabulary: Vocabulary): Parser =>
  new Parser(knowledgeOf(model), vocabulary);
