import type { FormLexicon } from './lemmas/lexicon.ts';
import type { NetworkLayout, QuantisedWeights } from './network/network.ts';
import type { TokeniserRules } from './text/tokeniser.ts';
import type { VectorTable } from './word-vectors.ts';

/** All that was learned of a language: the content of a model file. */
export interface Knowledge {
  readonly language: string;
  /** The keys of the treebank's commonest words, commonest first, each with its share of all words. */
  readonly commonWords: readonly (readonly [key: string, share: number])[];
  readonly tokeniser: TokeniserRules;
  readonly vectors: VectorTable;
  readonly lexicon: FormLexicon;
  readonly layout: NetworkLayout;
  readonly weights: QuantisedWeights;
}
