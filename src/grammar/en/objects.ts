import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { antecedent, auxiliaryHost, finiteWord, hasAuxiliary, ownSubject, takesAuxiliary } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { UNNAMED, type VerbUse } from '../use.ts';
import { listed, wordSet } from '../word-lists.ts';
import type { Phrases } from './phrases.ts';
import { REFLEXIVES } from './words.ts';

const NOUN_TAGS = new Set([UPOS.NOUN, UPOS.PROPN, UPOS.SYM]);

export interface Objects {
  /** Gives a slot to a word that the tree calls an object, if its place and form allow one. */
  place(word: number, use: VerbUse): void;
  /** Checks the objects against the rest of the clause. */
  settle(use: VerbUse): void;
  /** Whether the clause's object is a recipient that leaves room for a theme from before the verb. */
  lacksTheme(use: VerbUse): boolean;
}

/**
 * English has no case to show an indirect object, and double objects are so rare that a parser's slips outnumber them
 * for most verbs. So order and form must agree with the labels.
 */
export function englishObjects(tree: Tree, phrases: Phrases): Objects {
  const { vocabulary, relation, upos } = tree;
  const reflexives = wordSet(vocabulary, REFLEXIVES);
  const continuations = wordSet(vocabulary, 'to that of about against');
  const [her, have, that] = listed('her have that').map((word) => vocabulary.id(word));

  /** Before its verb an object is a question word or a relative, or else a topic, which the subject follows. */
  function mayPrecede(word: number, verb: number): boolean {
    if (phrases.isFronted(word)) return true;
    const subject = ownSubject(tree, verb);
    return subject > word && tree.end(word) + 1 === tree.start(subject);
  }

  /** Whether it can name what is given. *All* and *a bit* after an object say how far the verb holds of it. */
  function isTheme(word: number, verb: number): boolean {
    if (phrases.isExtent(word) || phrases.isObjectPronoun(word)) return false;
    // "have known him a long time"
    if (phrases.isMeasure(word) && tree.start(word) < word && takesAuxiliary(tree, verb, have)) return false;
    // In "assured him it was so" the word opens a clause.
    if (upos[word] === UPOS.PRON && upos[word + 1] === UPOS.AUX && !phrases.isIndefinite(word)) return false;
    return upos[word] === UPOS.VERB || phrases.isNominal(word) || phrases.isFronted(word);
  }

  /** Unlike *more* and *some*, which may be adverbs. */
  const isNoun = (word: number): boolean =>
    upos[word] === UPOS.PRON ? phrases.isIndefinite(word) : NOUN_TAGS.has(upos[word]);

  function isDouble(first: number, second: number, verb: number): boolean {
    if (!tree.follows(first, verb) || !tree.follows(second, first) || !isTheme(second, verb)) return false;
    // "Bowser the Hound", "Schumann the publisher"
    const isEpithet = upos[second] === UPOS.PROPN ? tree.start(second) === second - 1 : phrases.isPersonNoun(second);
    if (upos[first] === UPOS.PROPN && isEpithet) return false;
    if (relation[first] === REL.iobj) return true;
    // UD allows a verb one `obj`, so these labels are wrong. Only the clearest shape is trusted without them.
    return (
      phrases.isObjectPronoun(first) && isNoun(second) && phrases.isIndefinite(second) && !phrases.isMeasure(second)
    );
  }

  /** What someone is called or thought to be: *named her Ann*, *thought him a fool*. */
  const isPredicative = (word: number, first: number): boolean =>
    relation[first] === REL.iobj
      ? phrases.isPersonNoun(word, true) && phrases.isIndefinite(word) && !tree.is(word, IS.plural)
      : phrases.isLabel(word) || phrases.isPersonNoun(word);

  /** In "what I asked him to do" and "which she told me was hers" the fronted word belongs further down. */
  function isBareRecipient(word: number, verb: number): boolean {
    if (relation[word] !== REL.iobj || !tree.follows(word, verb)) return false;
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
    } else if (tree.form(object) === her && tree.start(word) === object + 1 && phrases.lacksPossessive(word)) {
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
    if (next === NONE || upos[next] !== UPOS.NOUN || hasAuxiliary(tree, next) || tree.has(next, REL.case)) return;
    const isPredicate = relation[next] === REL.xcomp || relation[next] === REL.ccomp;
    if (!isPredicate && (relation[next] !== REL.obl || !phrases.isIndefinite(next) || phrases.isMeasure(next))) return;
    if (isPredicative(next, object) || !isDouble(object, next, verb)) return;
    if (use.complementHead === next) use.dropComplement();
    use.addObject(next);
  }

  function isAnimate(subject: number): boolean {
    const noun = tree.is(subject, IS.relative) ? antecedent(tree, subject) : NONE;
    return phrases.isAnimate(noun === NONE ? subject : noun);
  }

  /** "On the lid was printed a name." */
  const isInverted = ({ verb, ownSubject }: VerbUse): boolean =>
    ownSubject === NONE && relation[verb] !== REL.conj && finiteWord(tree, verb) > 0;

  function keepsObject({ verb, subject, object }: VerbUse): boolean {
    const host = auxiliaryHost(tree, verb);
    if (!tree.has(host, REL['aux:pass']) && relation[host] !== REL.acl) return false;
    if (!isNoun(object) || tree.start(object) !== verb + 1 || !isTheme(object, verb)) return false;
    // A thing is seldom a recipient: "it is termed a ruin" has the same shape as "it was given a roof".
    if (subject === NONE || isAnimate(subject)) return true;
    return phrases.isIndefinite(object) && !phrases.isMeasure(object) && !tree.is(finiteWord(tree, verb), IS.present);
  }

  /** A passive keeps an object only as the second of two. Any other nominal there has another role, or none. */
  function settlePassive(use: VerbUse): void {
    const { verb, object, subject } = use;
    const isAdjacent = tree.follows(object, verb);
    if (object < verb) {
      if (use.ownSubject === NONE) use.subject = object;
    } else if (isInverted(use) && !phrases.isObjectPronoun(object)) use.subject = object;
    else if (phrases.isLabel(object) || phrases.isPersonNoun(object, tree.is(object, IS.plural))) {
      if (isAdjacent) use.addComplement('k', object);
    } else if (relation[object] === REL.iobj && phrases.isObjectPronoun(object)) {
      // "the work that was given him"
      if (isAdjacent && subject !== NONE && !phrases.isAnimate(subject)) use.indirect = object;
    } else if (keepsObject(use)) {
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
  };
}
