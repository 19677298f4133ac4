import { UPOS } from '../../corpus/sentence.ts';
import type { Complement } from '../frames.ts';
import { IS } from '../morphology.ts';
import { isQuoted } from '../quotations.ts';
import { REL } from '../relations.ts';
import type { Rules } from '../rules.ts';
import { finiteWord, hasAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { VerbUse } from '../use.ts';
import { listed, wordMap, wordSet } from '../word-lists.ts';
import type { Phrases } from './phrases.ts';
import * as WORDS from './words.ts';

const CORE = new Set([REL.nsubj, REL.obj, REL.iobj, REL.expl]);
/** A longer phrase after a verb is more often its object than the subject of a clause with no conjunction. */
const LONGEST_SUBJECT = 4;
const NO_PREDICATES = new Set([UPOS.PART, UPOS.ADP, UPOS.INTJ, UPOS.SCONJ]);

/** Tells what kind of complement a clause or predicate is. One whose form or place belies its label is none. */
export function englishComplements(
  tree: Tree,
  phrases: Phrases,
  isPresentParticiple: (word: number) => boolean,
): Rules['complement'] {
  const { vocabulary, relation, upos, head } = tree;
  const [to, forTo, open, colon, comma, hyphen, that, have] = listed('to for open : , - that have').map((word) =>
    vocabulary.id(word),
  );
  const conjunctions = wordMap<Complement>(vocabulary, ['that', () => 's-dass'], ['whether if', () => 's-ob']);
  const questionWords = wordSet(vocabulary, WORDS.QUESTION_WORDS);
  const purposes = wordSet(vocabulary, 'order as enough');
  const subordinators = wordSet(vocabulary, 'when whenever before after until');
  const speakers = wordSet(vocabulary, 'i you');
  const directions = wordSet(vocabulary, WORDS.DIRECTIONS);
  const comparatives = wordSet(vocabulary, 'better more less longer further');
  const negatives = wordSet(vocabulary, 'no any');
  const degrees = wordSet(vocabulary, WORDS.DEGREES);

  /** Whether it comes straight after the verb, or after its object or inverted subject. */
  function isAdjacent(word: number, { verb }: VerbUse): boolean {
    let last = verb;
    for (let other = tree.first[verb]; other !== word; other = tree.next[other]) {
      if (other > verb && CORE.has(relation[other])) last = other;
    }
    return tree.follows(word, last);
  }

  function asks(clause: number): boolean {
    const start = tree.start(clause, clause > head[clause] ? head[clause] : NONE);
    return questionWords.has(tree.form(start)) || (upos[start] === UPOS.ADV && questionWords.has(tree.form(start + 1)));
  }

  /** In "use resources made available to them" the predicate modifies the noun, as a relative clause would. */
  function modifiesObject(word: number, { verb, object }: VerbUse): boolean {
    if (object < verb || object > word || upos[object] !== UPOS.NOUN) return false;
    if (upos[word] !== UPOS.VERB)
      return tree.end(word) > word && (tree.end(object) > object || phrases.isIndefinite(object));
    return tree.end(object) > object || (tree.end(word) > word && !tree.has(object, REL['nmod:poss']));
  }

  /** In "offer built-in seats" and "his newly published book" the participle belongs to the noun. */
  function isAttributive(word: number, { verb, passive }: VerbUse): boolean {
    if (tree.form(word + 1) === hyphen || (upos[word] === UPOS.VERB && tree.has(word, REL.obj))) return true;
    if (!passive || hasAuxiliary(tree, verb)) return false;
    const before = tree.start(verb) - 1;
    return tree.form(verb - 1) === hyphen || upos[before] === UPOS.DET || tree.is(before, IS.possessive);
  }

  function predicative(word: number, use: VerbUse): Complement {
    const { verb } = use;
    const form = tree.form(word);
    if (NO_PREDICATES.has(upos[word]) || form === that || tree.has(word, REL.case)) return '';
    if (word < verb) return asks(word) ? 'k' : '';
    // "liked being out", "knew no better"
    if (upos[word] === UPOS.AUX || (comparatives.has(form) && negatives.has(tree.form(word - 1)))) return '';
    if (!isAdjacent(word, use) || tree.is(word, IS.finite) || directions.has(form) || modifiesObject(word, use))
      return '';
    if ((use.object > verb || use.passive) && degrees.has(form)) return '';
    // "tore open the letter", "encouraged married couples"
    if (use.object === NONE && !use.passive && tree.child(word, REL.obj) > word) use.object = tree.child(word, REL.obj);
    if (form !== open && isAttributive(word, use)) return '';
    // Only an adjective comes before the object: "made clear his aim".
    return tree.child(verb, REL.obj) > word && upos[word] !== UPOS.ADJ && form !== open ? '' : 'k';
  }

  /** "shook his head to clear it": a thing of the subject's own is seldom the one that acts. */
  function isPurpose(word: number, marker: number, { verb, object }: VerbUse): boolean {
    if (purposes.has(tree.form(marker - 1))) return true;
    // "sought me out to tell me"
    if (object > verb && tree.child(verb, REL['compound:prt']) > object) return true;
    if (object < verb || !tree.is(tree.start(object), IS.possessive)) return false;
    return !phrases.isAnimate(object) && !hasAuxiliary(tree, word);
  }

  function nonfinite(word: number, use: VerbUse): Complement {
    // In "if they want to" the marker stands for the infinitive.
    const marker = upos[word] === UPOS.PART ? word : tree.child(word, REL.mark);
    if (tree.form(marker) === to) {
      if (asks(word)) return 's-w';
      const isPlaced = isAdjacent(word, use) || use.expletive !== NONE;
      return isPlaced && !isPurpose(word, marker, use) ? 'i' : '';
    }
    const isVerbal = upos[word] === UPOS.VERB && !tree.is(word, IS.past) && tree.form(word) !== open;
    if (!isVerbal && !hasAuxiliary(tree, word)) return predicative(word, use);
    if (!isAdjacent(word, use) || tree.has(word, REL.det) || finiteWord(tree, word) !== NONE) return '';
    return isPresentParticiple(word) || isPresentParticiple(tree.start(word)) ? 'g' : 'i';
  }

  /** In "when day broke the ship was gone" the supposed complement is the main clause, which the tree lacks. */
  function lacksMainClause(verb: number): boolean {
    const role = relation[verb];
    if ((role === REL.root || role === REL.conj) && subordinators.has(tree.form(tree.start(verb)))) return true;
    if (role === REL.root)
      return tree.has(verb, REL.mark) || (tree.is(verb, IS.participle) && !hasAuxiliary(tree, verb));
    const isRelative = role === REL['acl:relcl'] || role === REL.acl;
    return isRelative && relation[head[verb]] === REL.root && ownSubject(tree, head[verb]) === NONE;
  }

  /** A finite clause with no conjunction. Any two clauses side by side look like this, so it must be well placed. */
  function bareClause(word: number, subject: number, use: VerbUse): Complement {
    const { verb, object } = use;
    const start = tree.start(word, verb);
    if (tree.form(start - 1) === colon) return 'q';
    if (tree.form(verb + 1) === that && tree.isQuotationMark(verb + 2)) return 's-dass';
    if (object > verb && relation[object] !== REL.iobj && !phrases.isAnimate(object)) return '';
    if (!isAdjacent(word, use)) {
      // "She said, it works"
      const introduces = use.subject === verb - 1 && tree.is(verb, IS.finite) && !tree.has(verb, REL.mark);
      return start === verb + 2 && tree.form(verb + 1) === comma && introduces && phrases.isAnimate(use.subject)
        ? 's-2'
        : '';
    }
    if (subject > finiteWord(tree, word) && !tree.has(word, REL.expl)) return '';
    if (tree.is(start, IS.relative)) return tree.form(start) === that || !asks(word) ? '' : 's-w';
    // "a version followed in which ...", "saw the form of the tramp who ...", "had it not ended he would ..."
    const opensRelative =
      tree.is(start + 1, IS.relative) || (tree.form(start) === that && !speakers.has(tree.form(use.subject)));
    if (opensRelative || (subject !== NONE && tree.end(subject) - tree.start(subject) > LONGEST_SUBJECT)) return '';
    if (tree.lemma(tree.start(verb)) === have && use.subject > tree.start(verb)) return '';
    // "the embargo which is starving the people of Iraq has been lifted"
    const isMain = relation[verb] !== REL['acl:relcl'] && finiteWord(tree, verb) !== NONE && !tree.has(verb, REL.mark);
    if (!isMain && subject !== NONE && tree.end(subject) > subject && upos[subject] === UPOS.NOUN) return '';
    return lacksMainClause(verb) && !speakers.has(tree.form(use.subject)) ? '' : 's-2';
  }

  function clause(word: number, use: VerbUse): Complement {
    if (isQuoted(tree, word, use.verb)) return 'q';
    if (word < use.verb) return upos[tree.end(word) + 1] === UPOS.PUNCT && isSpeechTag(tree, use.verb) ? 'q' : '';
    const marker = tree.form(tree.child(word, REL.mark));
    const conjunction = conjunctions.get(marker);
    if (conjunction !== undefined) return conjunction;
    if (asks(word)) return 's-w';
    const subject = ownSubject(tree, word);
    const isTensed = finiteWord(tree, word) !== NONE;
    if (marker === to || marker === forTo) return isTensed ? 's-2' : 'i';
    if (marker !== 0) return '';
    if (
      subject === NONE &&
      !tree.has(word, REL.expl) &&
      !tree.has(word, REL.csubj) &&
      !tree.has(word, REL['nsubj:outer'])
    )
      return isPresentParticiple(word) ? nonfinite(word, use) : '';
    if (isTensed || tree.is(subject, IS.nominative)) return bareClause(word, isTensed ? subject : NONE, use);
    // In "made him wait" the subject of the clause is the object of the verb.
    if (use.object !== NONE || use.passive || subject === NONE || !tree.follows(word, use.verb)) return '';
    use.object = subject;
    if (upos[word] !== UPOS.VERB || tree.is(word, IS.past)) return 'k';
    return isPresentParticiple(word) ? 'g' : 'i';
  }

  return (word, use) => {
    if (relation[word] === REL.advcl) return '';
    const isOpen =
      relation[word] === REL.xcomp &&
      (ownSubject(tree, word) === NONE || (tree.has(word, REL.mark) && finiteWord(tree, word) === NONE));
    return isOpen ? nonfinite(word, use) : clause(word, use);
  };
}

/** Whether the verb could report what precedes it: *she said* can, but not *we do not dance* or *I guess he left*. */
export function isSpeechTag(tree: Tree, verb: number): boolean {
  for (let word = tree.first[verb]; word !== NONE; word = tree.next[word]) {
    const relation = tree.relation[word];
    if (word < verb ? relation === REL.mark || tree.is(word, IS.negative) : relation === REL.xcomp) return false;
    if (relation === REL.ccomp && word > verb && tree.upos[tree.start(word) - 1] !== UPOS.PUNCT) return false;
  }
  return ownSubject(tree, verb) !== NONE || tree.relation[verb] === REL.conj;
}
