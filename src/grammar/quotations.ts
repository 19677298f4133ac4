import { UPOS } from '../corpus/sentence.ts';
import { IS } from './morphology.ts';
import { REL } from './relations.ts';
import { NONE, type Tree } from './tree.ts';
import type { VerbUse } from './use.ts';

/** Whether the punctuation just before this word holds a quotation mark. */
function followsQuotationMark(tree: Tree, word: number): boolean {
  for (let before = word - 1; before >= 0 && tree.upos[before] === UPOS.PUNCT; before--) {
    if (tree.isQuotationMark(before)) return true;
  }
  return false;
}

/** Whether a quotation ends just before this word. A mark beside other punctuation closes one. */
export function closesQuotation(tree: Tree, word: number): boolean {
  if (word < 2 || tree.upos[word - 2] !== UPOS.PUNCT || tree.is(word - 1, IS.opening)) return false;
  if (!followsQuotationMark(tree, word)) return false;
  let opening = word - 3;
  while (opening >= 0 && tree.upos[opening] === UPOS.PUNCT) opening--;
  while (opening >= 0 && !tree.isQuotationMark(opening)) opening--;
  // One that opens in the middle of a clause is a title or a term: in his "History", ...
  return opening < 1 || tree.upos[opening - 1] === UPOS.PUNCT || !tree.is(opening, IS.opening);
}

/** Whether a clause after the verb opens with a quotation mark. */
export function isQuoted(tree: Tree, clause: number, verb: number): boolean {
  const start = tree.start(clause);
  return start > verb && followsQuotationMark(tree, start);
}

/** Whether a verb with no complement in the tree reports speech all the same: *"Go," she said*, *sagte sie*. */
export function reportsSpeech(tree: Tree, { verb, object, complement, ownSubject, passive }: VerbUse): boolean {
  if (object !== NONE || complement !== '' || ownSubject < 0 || passive) return false;
  const aside = tree.child(verb, REL.parataxis);
  if (aside !== NONE && isQuoted(tree, aside, verb) && tree.isCapitalised(tree.start(aside))) return true;
  const start = Math.min(verb, tree.start(ownSubject));
  const opens = tree.isCapitalised(start) && tree.upos[start] !== UPOS.PROPN && tree.relation[verb] !== REL.parataxis;
  if (opens || tree.relation[verb] === REL.ccomp) return false;
  return (
    closesQuotation(tree, start) ||
    (tree.relation[verb] === REL.parataxis && ownSubject > verb && tree.start(verb) === verb)
  );
}
