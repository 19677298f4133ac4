import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import type { Rules } from '../rules.ts';
import { finiteWord, hasAuxiliary, isAuxiliary, ownSubject, sharedSubject, takesAuxiliary } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { VerbUse } from '../use.ts';
import { listed, wordMap, wordSet } from '../word-lists.ts';
import { inOneClause } from './commas.ts';
import { zuInfinitives } from './verbs.ts';
import { anyOf, FEMININE_ENDINGS } from './words.ts';

const FEMININE = new RegExp(`${anyOf(FEMININE_ENDINGS)}$`);

const { nominative, accusative, dative } = IS;

/** Gives subjects and objects their slots. `settle` adds those that the tree puts elsewhere. */
export function germanNominals(
  tree: Tree,
  casesOf: (nominal: number) => number,
  isCircumstance: (word: number) => boolean,
): Pick<Rules, 'isReflexive' | 'placeNominal' | 'settle'> {
  const { vocabulary, relation } = tree;
  const takesZu = zuInfinitives(tree);
  const [sich, sie, ihr, zu, haben] = listed('sich sie ihr zu haben').map((word) => vocabulary.id(word));
  const looksFeminine = new ByType(vocabulary, (form) => Number(FEMININE.test(form)));
  const postpositions = wordSet(vocabulary, 'nach zufolge gegenüber');
  const subjectOfPronoun = wordMap(
    vocabulary,
    ...Object.entries({ ich: 'mich mir', du: 'dich dir', wir: 'uns', ihr: 'euch' }).map(
      ([subject, objects]) => [objects, () => vocabulary.id(subject)] as const,
    ),
  );

  /** *Mich* and *uns* are reflexive where the subject is *ich* or *wir*. */
  function isReflexive(word: number): boolean {
    const person = subjectOfPronoun.get(tree.form(word));
    if (person === undefined) return tree.form(word) === sich;
    const own = ownSubject(tree, tree.head[word]);
    const subject = own === NONE ? sharedSubject(tree, tree.head[word]) : own;
    return tree.form(subject) === person || ((own === NONE || own === word) && tree.is(word, IS.reflexive));
  }

  /** A *zu*-infinitive has no subject of its own, nor has a second conjunct that opens with its verb or shares an auxiliary. */
  function sharesSubject(verb: number): boolean {
    if (takesZu(verb)) return !hasAuxiliary(tree, verb);
    if (relation[verb] !== REL.conj || !tree.has(verb, REL.cc)) return false;
    if (tree.start(verb) === verb) return true;
    const isNonFinite = tree.is(verb, IS.infinitive | IS.participle) && !hasAuxiliary(tree, verb);
    return isNonFinite && tree.upos[ownSubject(tree, verb)] === UPOS.PRON && hasAuxiliary(tree, tree.head[verb]);
  }

  const isPolite = (word: number): boolean =>
    tree.form(word) === sie && tree.isCapitalised(word) && tree.is(word - 1, IS.finite);

  const looksDative = (word: number): boolean =>
    (casesOf(word) & dative) !== 0 && (tree.upos[word] === UPOS.PRON || tree.is(word, dative));

  /** Two accusatives are rare, so the first of two objects is a dative if it can be: *gab Peter das Buch*. */
  const opensDoubleObject = (first: number, second: number): boolean =>
    casesOf(first) === (accusative | dative) || (tree.upos[first] === UPOS.PROPN && tree.has(second, REL.det));

  /** A plain accusative straight after a dative completes a double object: *uns den Sonntag verderben*. */
  const followsDative = (word: number, use: VerbUse): boolean =>
    use.indirect >= 0 && tree.end(use.indirect) === word - 2 && !use.passive && !tree.has(use.verb, REL.obj);

  /** A dative with no preposition modifies no noun, so one that hangs on this noun is the verb's. */
  function raiseDative(noun: number, use: VerbUse): void {
    if (noun < 0 || use.indirect !== NONE || tree.head[noun] !== use.verb) return;
    for (let word = tree.first[noun]; word !== NONE; word = tree.next[word]) {
      if (relation[word] !== REL.nmod || tree.has(word, REL.case) || casesOf(word) !== dative) continue;
      if (inOneClause(tree, word, use.verb) && !isGoverned(word) && !isCircumstance(word)) use.indirect = word;
    }
  }

  /** The cases that a nominal's form allows, less those that the clause rules out. */
  function casesIn(word: number, verb: number): number {
    const cases = casesOf(word);
    if (tree.form(word) === ihr) {
      const finite = finiteWord(tree, verb);
      return finite === NONE || tree.is(finite, IS.plural) || relation[word] === REL.nsubj ? cases : dative;
    }
    if (cases === IS.genitive && relation[word] !== REL.obj && tree.upos[tree.start(word) - 1] === UPOS.NOUN) return 0;
    // A bare common noun is a dative only in the plural.
    const isBare = tree.upos[word] === UPOS.NOUN && tree.start(word) === word;
    return isBare && !tree.is(word, IS.plural) ? cases & ~dative : cases;
  }

  /** Whether the parser took a nominal from its preposition. *Um* before an object opens an infinitive. */
  function isGoverned(word: number): boolean {
    const after = tree.end(word) + 1;
    if (postpositions.has(tree.form(after)) && relation[after] === REL.case && tree.head[after] < after) return true;
    const before = tree.start(word) - 1;
    if (tree.upos[before] !== UPOS.ADP || relation[word] === REL.obj) return false;
    return relation[before] !== REL['compound:prt'] && relation[before] !== REL.mark;
  }

  /** The form says which cases are possible, and the function chooses among them. */
  function placeNominal(word: number, use: VerbUse): void {
    const role = relation[word];
    const cases = casesIn(word, use.verb);
    const isSubject = role === REL.nsubj || role === REL['nsubj:pass'];
    const isIndirect = role === REL.iobj || role === REL['obl:arg'];
    if (isReflexive(word)) use.reflexive = true;
    else if (!isSubject && (cases === 0 || isGoverned(word))) return;
    else if (!isSubject && !isIndirect && role !== REL.obj) {
      // A bare oblique is an object with the wrong label, unless it tells a time.
      if (cases === accusative && followsDative(word, use)) use.object = word;
      else if (isCircumstance(word)) return;
      else if (cases === dative) use.indirect = word;
      else if (
        role === REL.obl &&
        tree.upos[word] === UPOS.NOUN &&
        cases & accusative &&
        !use.passive &&
        !tree.has(use.verb, REL.obj)
      )
        use.object = word;
    } else if (cases === nominative) {
      if (use.subject >= 0 && use.object === NONE && casesOf(use.subject) & accusative) use.object = use.subject;
      use.subject = word;
    } else if (isSubject && cases & nominative && use.subject === NONE && (isPolite(word) || !sharesSubject(use.verb)))
      use.subject = word;
    else if (cases & dative && (isIndirect || !(cases & accusative))) use.indirect = word;
    else if (use.passive && use.subject === NONE && cases & nominative) use.subject = word;
    else if (use.object === NONE) use.object = word;
    else if (use.subject === NONE && ownSubject(tree, use.verb) === NONE && cases & nominative) use.subject = word;
    else if (looksDative(use.object) || opensDoubleObject(use.object, word)) use.addObject(word);
    else if (looksDative(word)) use.indirect = word;
  }

  /** Beside a dative, a counted noun that hangs on a PP with no comma is the object: *mir für das Rad 150 Euro geben*. */
  function raiseObject(use: VerbUse): void {
    if (use.indirect < 0 || use.object !== NONE || use.passive || use.pps === 0 || use.ppHeads[use.pps - 1] < 0) return;
    const noun = tree.child(use.ppHeads[use.pps - 1], REL.other);
    if (noun === NONE || tree.upos[noun - 1] !== UPOS.NUM || tree.head[noun - 1] !== noun) return;
    if (inOneClause(tree, noun, use.verb) && !isCircumstance(noun)) use.object = noun;
  }

  /** *Der Bericht* is the subject and no dative, unless the clause has a surer one. */
  function reclaimSubject(use: VerbUse): void {
    const { indirect, ownSubject } = use;
    if (indirect < 0 || tree.upos[indirect] !== UPOS.NOUN || looksFeminine.of(tree.form(indirect)) === 1) return;
    if (casesOf(indirect) !== (nominative | dative | IS.genitive) || finiteWord(tree, use.verb) === NONE) return;
    const cases = ownSubject < 0 ? 0 : casesOf(ownSubject);
    if (ownSubject < 0) use.indirect = NONE;
    else if (tree.form(ownSubject) === ihr) use.indirect = ownSubject;
    else if (cases & accusative && use.object === NONE && !use.passive) {
      use.object = ownSubject;
      use.indirect = NONE;
    } else return;
    use.subject = use.ownSubject = indirect;
  }

  /** "... das sie betrachtete, prüfte und besprach": verbs side by side share the object before them. */
  function shareObject(use: VerbUse): void {
    const { verb } = use;
    if (use.object !== NONE || use.passive || use.complement !== '' || relation[verb] !== REL.conj) return;
    if (use.ownSubject !== NONE || use.reflexive || use.indirect !== NONE) return;
    const first = tree.head[verb];
    const object = tree.child(first, REL.obj);
    if (object === NONE || object > first || first > verb || isReflexive(object)) return;
    if (tree.upos[verb - 1] === UPOS.PUNCT && tree.is(first, IS.finite) !== tree.is(verb, IS.finite)) return;
    for (let word = first + 1; word < verb; word++) {
      const isLink = tree.upos[word] === UPOS.CCONJ || tree.upos[word] === UPOS.PUNCT || tree.form(word) === zu;
      if (!isLink && !(relation[word] === REL.conj && tree.head[word] === first)) return;
    }
    if (tree.end(verb) === verb || isAuxiliary(tree, verb + 1)) use.object = object;
  }

  /** A noun that the parser took for a predicative, and that is none, is the object if its ending or *haben* says so. */
  function reclaimObject(use: VerbUse): void {
    if (use.object !== NONE || use.passive || use.complement !== '') return;
    const noun = tree.child(use.verb, REL.xcomp);
    if (noun === NONE || tree.upos[noun] !== UPOS.NOUN || tree.has(noun, REL.case) || isCircumstance(noun)) return;
    const isObject = casesOf(noun) === accusative || takesAuxiliary(tree, use.verb, haben);
    if (isObject && inOneClause(tree, noun, use.verb)) use.object = noun;
  }

  return {
    isReflexive,
    placeNominal,

    settle(use) {
      // German makes no dative the subject of a passive, so a second nominal is a dative or nothing.
      if (use.passive && use.subject >= 0) {
        if (use.object >= 0 && use.indirect === NONE && looksDative(use.object)) use.indirect = use.object;
        use.object = NONE;
      }
      reclaimSubject(use);
      raiseDative(use.object, use);
      raiseDative(use.subject, use);
      raiseObject(use);
      reclaimObject(use);
      shareObject(use);
    },
  };
}
