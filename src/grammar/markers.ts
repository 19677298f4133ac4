import { IS } from './morphology.ts';
import { REL } from './relations.ts';
import type { MarkerSink, Rules } from './rules.ts';
import { auxiliaryHost, finiteWord, isAuxiliary } from './sharing.ts';
import { NONE, type Tree } from './tree.ts';
import type { VerbUse } from './use.ts';
import { wordMap } from './word-lists.ts';

function isPossessed(tree: Tree, noun: number): boolean {
  for (let word = tree.first[noun]; word !== NONE && word < noun; word = tree.next[word]) {
    if (tree.is(word, IS.possessive)) return true;
  }
  return false;
}

/** Reports the markers that UD shows in the same way for every language. */
export function commonMarkers(tree: Tree, rules: Rules, use: VerbUse, mark: MarkerSink): void {
  const { verb, ownSubject } = use;
  const finite = finiteWord(tree, verb);
  if (use.passive) mark('passive');
  if (use.agent !== NONE) mark('agent');
  if (finite === NONE) mark('nonfinite');
  else if (tree.is(finite, IS.imperative)) mark('imperative');
  else if (tree.is(finite, IS.past | IS.imperfect)) mark('past');
  else if (tree.is(finite, IS.present)) mark('present');
  else if (tree.is(finite, IS.future)) mark('future');
  if (ownSubject > verb) mark('inverted');
  if (ownSubject === NONE && use.expletive === NONE) mark('subjectless');
  if (use.object >= 0 && isPossessed(tree, use.object)) mark('possessed');

  let negated = false;
  let modified = false;
  for (let word = tree.first[verb]; word !== NONE; word = tree.next[word]) {
    const isAdverb = tree.relation[word] === REL.advmod;
    if ((isAdverb || tree.relation[word] === REL.aux) && rules.isNegation(word)) negated = true;
    else if (isAdverb) modified = true;
  }
  if (negated) mark('negated');
  if (modified) mark('adverb');
}

/** Reports a verb's modals, and asks a language what each other auxiliary marks. */
export function auxiliaryMarkers(
  tree: Tree,
  modalList: string,
  markOther: (auxiliary: number, use: VerbUse, mark: MarkerSink) => void,
): Rules['markers'] {
  const modals = wordMap(tree.vocabulary, [modalList, (modal) => `modal:${modal}`]);
  return (use, mark) => {
    for (let word = tree.first[auxiliaryHost(tree, use.verb)]; word !== NONE; word = tree.next[word]) {
      if (!isAuxiliary(tree, word)) continue;
      const modal = modals.get(tree.lemma(word));
      if (modal === undefined) markOther(word, use, mark);
      else {
        mark('modal');
        mark(modal);
      }
    }
  };
}
