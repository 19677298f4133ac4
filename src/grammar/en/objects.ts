import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { finiteWord, hasAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { UNNAMED, type VerbUse } from '../use.ts';
import { listed, wordSet } from '../word-lists.ts';
import type { Phrases } from './phrases.ts';
import { REFLEXIVES } from './words.ts';

export interface Objects {
  /** Gives a slot to a word that the tree calls an object, if its place and form allow one. */
  place(word: number, use: VerbUse): void;
  /** Checks the objects against the rest of the clause. */
  settle(use: VerbUse): void;
  /** Whether the clause's object is a recipient that leaves room for a theme from before the verb. */
  lacksTheme(use: VerbUse): boolean;
  /** Whether the clause is a double object of the shape that a slip seldom has: *gave him the key*. */
  isClearDouble(use: VerbUse): boolean;
}

/**
 * English has no case to show an indirect object, so order and form must agree with the labels. The slips that are left
 * show only in a whole corpus: see `../double-objects.ts`.
 */
export function englishObjects(tree: Tree, phrases: Phrases): Objects {
  const { vocabulary, relation, upos } = tree;
  const reflexives = wordSet(vocabulary, REFLEXIVES);
  const continuations = wordSet(vocabulary, 'to that of about against');
  const [her, that] = listed('her that').map((word) => vocabulary.id(word));

  /** Before its verb an object is a question word or a relative, or else a topic, which the subject follows. */
  function mayPrecede(word: number, verb: number): boolean {
    if (phrases.isFronted(word)) return true;
    const subject = ownSubject(tree, verb);
    return subject > word && tree.end(word) + 1 === tree.start(subject);
  }

  /** Whether it can name what is given. *All* and *a bit* after an object say how far the verb holds of it. */
  function isTheme(word: number): boolean {
    if (phrases.isExtent(word)) return false;
    // In "assured him it was so" the word opens a clause.
    if (upos[word] === UPOS.PRON && upos[word + 1] === UPOS.AUX && !phrases.isIndefinite(word)) return false;
    return upos[word] === UPOS.VERB || phrases.isNominal(word) || phrases.isFronted(word) || tree.start(word) < word;
  }

  /** Whether no punctuation sets the word off from an earlier one. A PP may lie between. */
  const isUnbroken = (word: number, earlier: number): boolean =>
    tree.follows(word, earlier) || upos[tree.start(word) - 1] !== UPOS.PUNCT;

  function isDouble(first: number, second: number, verb: number): boolean {
    if (relation[first] === REL.iobj && relation[second] === REL.obj) return isUnbroken(second, first);
    if (!tree.follows(first, verb)) return false;
    if (!tree.follows(second, first) && !(phrases.isAnimate(first) && isUnbroken(second, first))) return false;
    // "Bowser the Hound", "Schumann the publisher"
    const isEpithet = upos[second] === UPOS.PROPN ? tree.start(second) === second - 1 : phrases.isPersonNoun(second);
    return isTheme(second) && (upos[first] !== UPOS.PROPN || !isEpithet);
  }

  /** What someone is called or thought to be: *named her Ann*, *thought him a fool*. */
  const isPredicative = (word: number, first: number): boolean =>
    relation[first] === REL.iobj
      ? relation[word] !== REL.obj && phrases.isPersonNoun(word, true)
      : phrases.isLabel(word) || phrases.isPersonNoun(word);

  const isRecipient = (word: number): boolean => relation[word] === REL.iobj || phrases.isObjectPronoun(word);

  /** In "what I asked him to do" and "which she told me was hers" the fronted word belongs further down. */
  function isBareRecipient(word: number, verb: number): boolean {
    if (!isRecipient(word) || !tree.follows(word, verb)) return false;
    return (
      !continuations.has(tree.form(tree.end(word) + 1)) && !tree.has(verb, REL.ccomp) && !tree.has(verb, REL.xcomp)
    );
  }

  /** *That* is a conjunction, unless it opens a relative clause. */
  const isFrontedTheme = (word: number, verb: number): boolean =>
    !phrases.isAnimate(word) && (tree.form(word) !== that || relation[verb] === REL['acl:relcl']);

  function placeSecond(word: number, use: VerbUse): void {
    const { object, verb } = use;
    if (object < verb) {
      // "What did she give him?"
      if (!use.passive && isFrontedTheme(object, verb) && isBareRecipient(word, verb)) use.indirect = word;
      else use.object = word;
    } else if (tree.form(object) === her && tree.start(word) === object + 1 && phrases.isBareBodyPart(word)) {
      // "shook her thin body"
      use.object = word;
    } else if (isPredicative(word, object)) {
      if (tree.follows(word, object)) use.addComplement('k', word);
    } else if (!use.passive && isDouble(object, word, verb)) use.addObject(word);
  }

  /** A recipient's theme may bear the wrong label: *wished him luck*. */
  function findTheme(use: VerbUse): void {
    const { object, verb } = use;
    const next = tree.next[object];
    if (next === NONE || hasAuxiliary(tree, next) || tree.has(next, REL.case)) return;
    if (upos[next] !== UPOS.NOUN && (upos[next] !== UPOS.ADJ || !tree.has(next, REL.det))) return;
    const isPredicate = relation[next] === REL.xcomp || relation[next] === REL.ccomp;
    if (!isPredicate && (relation[next] !== REL.obl || !phrases.isIndefinite(next))) return;
    if (relation[object] !== REL.iobj && (!phrases.isIndefinite(next) || phrases.isMeasure(next))) return;
    if (isPredicative(next, object) || !isDouble(object, next, verb)) return;
    if (use.complementHead === next) use.dropComplement();
    use.addObject(next);
  }

  /** "On the lid was printed a name." */
  const isInverted = ({ verb, ownSubject }: VerbUse): boolean =>
    ownSubject === NONE && relation[verb] !== REL.conj && finiteWord(tree, verb) > 0;

  /** *Was named Rex*, *was elected president*. */
  const isTitle = (word: number): boolean =>
    !phrases.isDetermined(word) &&
    !tree.is(word, IS.plural) &&
    (upos[word] === UPOS.PROPN || phrases.isPersonNoun(word));

  /** A passive keeps an object only as the second of two. Any other nominal there has another role, or none. */
  function settlePassive(use: VerbUse): void {
    const { verb, object, subject } = use;
    const isAdjacent = tree.follows(object, verb);
    if (object < verb) {
      if (use.ownSubject === NONE) use.subject = object;
      // "what he was given"
      else if (use.complement === '' && isFrontedTheme(object, verb) && phrases.isAnimate(subject)) return;
    } else if (isInverted(use) && !phrases.isObjectPronoun(object)) use.subject = object;
    else if (isTitle(object)) {
      if (isAdjacent) use.addComplement('k', object);
    } else if (relation[object] === REL.iobj && phrases.isObjectPronoun(object)) {
      // "the work that was given him"
      if (isAdjacent && subject !== NONE && !phrases.isAnimate(subject)) use.indirect = object;
    } else if (isUnbroken(object, verb)) {
      if (subject === NONE) use.indirect = UNNAMED;
      return;
    }
    use.object = NONE;
  }

  /** In "truths that he tried to hide" it is the lower verb's object, wherever the tree puts it. */
  function frontedThing(verb: number): number {
    const object = tree.child(verb, REL.obj);
    return object !== NONE && object < verb && phrases.isFronted(object) && !phrases.isAnimate(object) ? object : NONE;
  }

  const isLoneRecipient = ({ object, indirect, verb }: VerbUse): boolean =>
    object > verb && indirect === NONE && relation[object] === REL.iobj;

  const mayHaveTheme = (use: VerbUse): boolean =>
    isLoneRecipient(use) ||
    (use.object > use.verb && use.indirect === NONE && use.complement === '' && phrases.isObjectPronoun(use.object));

  return {
    place(word, use) {
      if (phrases.isAdverbial(word) || (word < use.verb && !mayPrecede(word, use.verb))) return;
      // After an object, a reflexive is emphatic: "did it himself".
      if (reflexives.has(tree.form(word))) use.reflexive ||= use.object < use.verb;
      else if (use.object === NONE) use.object = word;
      else if (use.indirect === NONE) placeSecond(word, use);
    },

    settle(use) {
      const { verb, object, complement } = use;
      if (use.passive) {
        if (object !== NONE) settlePassive(use);
      } else if (mayHaveTheme(use)) findTheme(use);
      else if (complement !== '' && complement !== 'k') {
        if (object === frontedThing(verb)) use.object = NONE;
      } else if (object === NONE && relation[verb] === REL.xcomp && use.stranded === NONE) {
        use.object = frontedThing(tree.head[verb]);
        if (use.object !== NONE && use.subject === use.object) use.subject = ownSubject(tree, tree.head[verb]);
      }
    },

    lacksTheme: (use) => isLoneRecipient(use) && isBareRecipient(use.object, use.verb),

    isClearDouble: ({ verb, indirect, object, passive }) =>
      !passive &&
      indirect === verb + 1 &&
      relation[indirect] === REL.iobj &&
      phrases.isObjectPronoun(indirect) &&
      object > indirect &&
      relation[object] === REL.obj &&
      upos[object] === UPOS.NOUN &&
      phrases.isDetermined(object) &&
      !phrases.isPersonNoun(object) &&
      !phrases.isMeasure(object),
  };
}
