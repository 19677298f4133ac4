import type { Block, Origin } from '../corpus/block.ts';
import type { Sentence } from '../corpus/sentence.ts';
import type { Tally as SkipTally } from '../corpus/skipped.ts';
import { blockReader } from '../corpus/visit.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import type { FactSink, Grammar } from '../grammar/facts.ts';
import { createGrammar } from '../grammar/grammar.ts';
import type { Model } from '../parser/model.ts';
import { createParser, type Parser } from '../parser/parser.ts';
import { nameTagger } from './names.ts';
import type { Content, Names } from './rows.ts';
import { Sampler } from './sampler.ts';
import { Tally } from './tally.ts';

export interface BlockTotals {
  words: number;
  sentences: number;
  skips: SkipTally[];
}

/** One thread's way from blocks to counts and examples, with the vocabulary that all its parts share. */
export class Counter implements FactSink {
  readonly names: Names;
  readonly #grammar: Grammar;
  readonly #read: ReturnType<typeof blockReader>;
  readonly #tagNames: (sentence: Sentence) => void;
  readonly #tally = new Tally();
  readonly #sampler?: Sampler;
  #parser?: Parser;
  #verb = 0;

  constructor(language: string, hasExamples: boolean) {
    const words = new Vocabulary();
    this.#grammar = createGrammar(language, words);
    this.#read = blockReader(words);
    this.#tagNames = nameTagger(words, language, !hasExamples);
    this.names = { words, roles: this.#grammar.roles };
    if (hasExamples) this.#sampler = new Sampler(this.names);
  }

  get rows(): number {
    return this.#tally.size;
  }

  verb(lemma: number, position: number): void {
    this.#verb = lemma;
    this.#sampler?.verb(lemma, position);
  }

  fact(role: number, word: number, position: number): void {
    this.#tally.add(this.#verb, role, word, 1);
    this.#sampler?.fact(role, word, position);
  }

  #take(sentence: Sentence, origin: Origin): void {
    this.#tagNames(sentence);
    this.#sampler?.begin(sentence, origin);
    this.#grammar.read(sentence, this);
    this.#sampler?.end();
  }

  /** `model` comes with each block that needs a parser. */
  count(block: Block, model?: Model): BlockTotals {
    if (model) this.#parser ??= createParser(model, this.names.words);
    const totals = { words: 0, sentences: 0 };
    const tree = (sentence: Sentence, origin: Origin): void => {
      totals.words += sentence.length;
      totals.sentences++;
      this.#take(sentence, origin);
    };
    const parser = this.#parser as Parser;
    const skips = this.#read(block, {
      tree,
      paragraph: (text, origin) =>
        parser.add(text, (sentence, _, isParsed) => isParsed && this.#take(sentence, origin), { verbsOnly: true }),
      tokens(sentence, origin) {
        parser.complete(sentence);
        tree(sentence, origin);
      },
    });
    const parsed = this.#parser?.finish() ?? { words: 0, sentences: 0 };
    return { words: totals.words + parsed.words, sentences: totals.sentences + parsed.sentences, skips };
  }

  /** Hands over all that was counted since the last time. */
  drain(): Content {
    return { verbs: this.#tally.drain(this.names), names: this.names, examplesOf: this.#sampler?.drain() };
  }
}
