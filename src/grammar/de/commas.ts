import { UPOS } from '../../corpus/sentence.ts';
import type { Tree } from '../tree.ts';

/** The first word after the punctuation before this one. German sets off every clause, so that is where one opens. */
export function clauseOpening(tree: Tree, word: number): number {
  let first = word;
  while (first > 0 && (tree.upos[first - 1] !== UPOS.PUNCT || tree.isQuotationMark(first - 1))) first--;
  return first;
}

/** Whether no punctuation but quotation marks stands between two words. */
export const inOneClause = (tree: Tree, a: number, b: number): boolean =>
  clauseOpening(tree, Math.max(a, b)) <= Math.min(a, b);
