import type { Vocabulary } from '../corpus/vocabulary.ts';
import { germanRules } from './de/rules.ts';
import { englishRules } from './en/rules.ts';
import { UseExtractor } from './extractor.ts';
import type { Grammar } from './facts.ts';
import { framesOf } from './frames.ts';
import { Tree } from './tree.ts';
import { universalRules } from './universal.ts';

const LANGUAGES = new Map([
  ['en', englishRules],
  ['de', germanRules],
]);

/** The rules of English or German, or the language-neutral ones for any other code. */
export function createGrammar(language: string, vocabulary: Vocabulary): Grammar {
  const tree = new Tree(vocabulary);
  return new UseExtractor(tree, (LANGUAGES.get(language) ?? universalRules)(tree), framesOf(language));
}
