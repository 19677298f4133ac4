import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { closesQuotation } from '../quotations.ts';
import { REL } from '../relations.ts';
import { auxiliaryHost, finiteWord, ownSubject, sharedSubject, takesAuxiliary } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { listed, wordSet } from '../word-lists.ts';
import { inOneClause } from './commas.ts';
import { ADVERBIAL_ADJECTIVES, anyOf, PEOPLE } from './words.ts';

const PARTICIPLE = /^(?:\p{L}*ge|be|ent|er|ver|zer)\p{L}{3,}(?:(?<!ann|ch|haf|san)t|en)$|\p{L}{3}end$/u;
const ADVERBIAL = new RegExp(`^${anyOf(ADVERBIAL_ADJECTIVES.always)}$|.(?:weise?|gemäss|massen|wärts)$`);

/** Whether a word that the parser calls a predicative is one. A German adverb has the same form: *sie lacht laut*. */
export function germanPredicatives(
  tree: Tree,
  casesOf: (nominal: number) => number,
  isCircumstance: (word: number) => boolean,
): (word: number, verb: number) => boolean {
  const { vocabulary } = tree;
  const [haben, es, colon] = listed('haben es :').map((word) => vocabulary.id(word));
  const adverbials = new ByType(vocabulary, (form) => Number(PARTICIPLE.test(form) || ADVERBIAL.test(form)));
  const manners = wordSet(vocabulary, ADVERBIAL_ADJECTIVES.ofPeople);
  const people = wordSet(vocabulary, PEOPLE.personalPronouns);

  /** A verb that stands between a quotation and its subject tells how the words were said. */
  function followsSpeech(verb: number): boolean {
    const finite = finiteWord(tree, verb);
    if (finite === NONE) return false;
    if (tree.isQuotationMark(finite - 1) || closesQuotation(tree, finite)) return true;
    return tree.relation[verb] === REL.parataxis && tree.start(verb) === finite && ownSubject(tree, verb) > finite;
  }

  function describesSubject(adjective: number, verb: number): boolean {
    const form = tree.form(adjective);
    if (adverbials.of(form) === 1 || tree.has(adjective, REL.det)) return false;
    const own = ownSubject(tree, verb);
    const subject = own === NONE ? sharedSubject(tree, verb) : own;
    const isPerson = subject !== NONE && (people.has(tree.form(subject)) || tree.upos[subject] === UPOS.PROPN);
    return !isPerson || !(manners.has(form) || tree.form(tree.end(adjective) + 1) === colon);
  }

  /** A predicative noun is a nominative, and no time unless the clause is impersonal: *es wurde Abend*. */
  function namesSubject(noun: number, verb: number): boolean {
    if ((casesOf(noun) & IS.nominative) === 0 || tree.has(noun, REL.case)) return false;
    return !isCircumstance(noun) || tree.form(ownSubject(tree, verb)) === es || tree.has(verb, REL.expl);
  }

  return (word, verb) => {
    if (!inOneClause(tree, word, verb) || followsSpeech(verb)) return false;
    // With no object to describe, what stands in a perfect with *haben* nearly always tells a manner.
    const isActivity = tree.is(verb, IS.participle) && takesAuxiliary(tree, auxiliaryHost(tree, verb), haben);
    if (isActivity && !tree.has(verb, REL.obj)) return false;
    const tag = tree.upos[word];
    if (tag === UPOS.ADJ) return describesSubject(word, verb);
    return (tag === UPOS.NOUN || tag === UPOS.PROPN) && (tree.has(verb, REL.obj) || namesSubject(word, verb));
  };
}
