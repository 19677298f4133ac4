import type { Random } from '../../src/core/random.ts';
import type { NetworkSize } from '../../src/parser/network/encoder.ts';
import type { Curriculum } from '../../src/parser/training/curriculum.ts';
import type { TrainingSentence } from '../../src/parser/training/examples.ts';
import type { Revise } from '../../src/parser/training/train.ts';
import { type Draft, draftOf, type Rewrite, sentenceOf } from './draft.ts';

/** Several times slower than the student. */
export const LARGE_TEACHER: NetworkSize = { layers: 3, units: 128, taggerWidth: 128, attacherWidth: 192 };

/** What is particular to the training of one built-in parser. */
export interface Recipe {
  /** Files in the language's `treebanks` folder. */
  readonly treebanks: readonly string[];
  readonly curriculum: Curriculum;
  /** Mends the treebank, and returns the sentences to keep. */
  readonly mendTreebank?: (sentences: Draft[]) => Draft[];
  /** Makes what mends a teacher's parse, and says whether it is fit to learn from. */
  readonly parseMender: (treebank: readonly Draft[]) => (words: Draft) => boolean;
  /** Tried in turn on each sentence, with one chance for the treebank and another for the teacher's parses. */
  readonly rewrites: readonly (readonly [rewrite: Rewrite, inTreebank: number, inParses: number])[];
}

function rewritten(words: Draft, { rewrites }: Recipe, source: 1 | 2, random: Random): boolean {
  return rewrites.filter((entry) => random() < entry[source] && entry[0](words, random)).length > 0;
}

/** The mended treebank, and after it a rewritten copy of some of its sentences. */
export function prepareTreebank(
  treebank: readonly TrainingSentence[],
  recipe: Recipe,
  random: Random,
): TrainingSentence[] {
  const mended = recipe.mendTreebank?.(treebank.map(draftOf)).map((words) => sentenceOf(words, false)) ?? treebank;
  const copies = mended.map(draftOf).filter((words) => rewritten(words, recipe, 1, random));
  return [...mended, ...copies.map((words) => sentenceOf(words, false))];
}

export function parseReviser(treebank: readonly TrainingSentence[], recipe: Recipe, random: Random): Revise {
  const mend = recipe.parseMender(treebank.map(draftOf));
  return (parse) => {
    const words = draftOf(parse);
    if (!mend(words)) return undefined;
    rewritten(words, recipe, 2, random);
    return sentenceOf(words, parse.startsParagraph);
  };
}
