import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { closesQuotation } from '../quotations.ts';
import { REL } from '../relations.ts';
import { hasAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { Phrases } from './phrases.ts';

const PAST_TENSE = IS.finite | IS.past;

/** Mends an English tree where its tags and arcs contradict each other. */
export function englishMending(tree: Tree, phrases: Phrases): () => void {
  const { head, relation } = tree;
  const [fullStop, you, have] = ['.', 'you', 'have'].map((word) => tree.vocabulary.id(word));

  const isPastParticiple = (word: number): boolean => tree.is(word, IS.participle) && tree.is(word, IS.past);
  const isObject = (word: number): boolean => relation[word] === REL.obj || relation[word] === REL.iobj;

  /** "The driver loaded boxes." is read as a noun phrase, though it ends as a sentence does. */
  function restoreMainVerb(verb: number): void {
    const noun = head[verb];
    const subject = verb - 1;
    if (head[noun] !== NONE || tree.form(tree.length - 1) !== fullStop || hasAuxiliary(tree, noun)) return;
    if (subject < 1 || relation[subject] !== REL.compound || (head[subject] !== noun && head[subject] !== verb)) return;
    if (ownSubject(tree, noun) !== NONE || tree.child(noun, REL.det) !== 0) return;
    for (let word = tree.first[noun]; word !== NONE; word = tree.next[word]) {
      if (word < subject) head[word] = subject;
      else if (word > noun && relation[word] === REL.nmod) tree.attach(word, verb, REL.obl);
    }
    tree.attach(subject, verb, REL.nsubj);
    tree.attach(verb, NONE, REL.root);
    tree.attach(noun, verb, REL.obj);
    tree.features[verb] = PAST_TENSE;
    tree.link();
  }

  /** A participle with no auxiliary can be no main verb, and takes no object after its own subject. */
  function isPastTense(verb: number): boolean {
    if (hasAuxiliary(tree, verb) || tree.has(verb, REL['obl:agent'])) return false;
    const role = relation[verb];
    if (ownSubject(tree, verb) === NONE) {
      const first = head[verb];
      return (
        role === REL.conj && tree.upos[first] === UPOS.VERB && tree.is(first, IS.finite) && tree.is(first, IS.past)
      );
    }
    if (tree.child(verb, REL.obj) > verb || tree.has(verb, REL.ccomp)) return true;
    return tree.has(verb, REL.nsubj) && (role === REL.root || role === REL['acl:relcl']);
  }

  /** "Have you any bread?" */
  function isAsked(word: number, verb: number): boolean {
    if (word !== verb + 1 || tree.form(word) !== you || tree.lemma(verb) !== have) return false;
    return tree.next[word] !== NONE && isObject(tree.next[word]);
  }

  /** *"No," said Ann.* */
  function isSpeaker(word: number, verb: number): boolean {
    if (!tree.follows(word, verb) || !closesQuotation(tree, verb)) return false;
    return tree.upos[word] === UPOS.NOUN || (phrases.isAnimate(word) && !phrases.isObjectPronoun(word));
  }

  function looksLikeSubject(word: number, verb: number): boolean {
    if (word > verb && (isObject(word) || relation[word] === REL.xcomp) && isSpeaker(word, verb)) return true;
    if (!isObject(word) || relation[verb] === REL.conj) return false;
    return !tree.is(verb, IS.imperative) && (word < verb || isAsked(word, verb));
  }

  /** A finite verb needs a subject more than an object. */
  function restoreSubject(verb: number): void {
    if (ownSubject(tree, verb) !== NONE || tree.has(verb, REL.expl) || tree.has(verb, REL.csubj)) return;
    let word = tree.first[verb];
    while (word !== NONE && !looksLikeSubject(word, verb)) word = tree.next[word];
    if (word !== NONE) relation[word] = REL.nsubj;
  }

  /** In "the point is that he used it" a parser may hang both clauses on one verb. The outer copula is no auxiliary. */
  function detachOuterClause(verb: number): void {
    let subject = NONE;
    for (let word = tree.first[verb]; word !== NONE && word < verb; word = tree.next[word]) {
      if (relation[word] === REL.nsubj || relation[word] === REL['nsubj:pass']) subject = word;
    }
    for (let word = tree.first[verb]; word !== NONE && word < subject; word = tree.next[word]) {
      if (relation[word] === REL.cop || relation[word] === REL.nsubj) relation[word] = REL.other;
    }
  }

  /** "To this was added salt." */
  function demotePrepositionalSubject(verb: number): void {
    const subject = ownSubject(tree, verb);
    if (subject === NONE || subject > verb) return;
    const first = tree.first[subject];
    if (first !== NONE && first < subject && relation[first] === REL.case) relation[subject] = REL.obl;
  }

  return () => {
    for (let word = 0; word < tree.length; word++) {
      if (tree.upos[word] !== UPOS.VERB) continue;
      if (relation[word] === REL.amod) {
        if (tree.is(word, IS.past) && word < head[word]) restoreMainVerb(word);
        continue;
      }
      demotePrepositionalSubject(word);
      if (tree.has(word, REL.cop)) detachOuterClause(word);
      if (isPastParticiple(word) && isPastTense(word)) tree.features[word] = PAST_TENSE;
      if (tree.is(word, IS.finite)) restoreSubject(word);
    }
  };
}
