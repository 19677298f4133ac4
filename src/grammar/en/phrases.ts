import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import type { Tree } from '../tree.ts';
import { listed, wordSet } from '../word-lists.ts';
import * as WORDS from './words.ts';

/** What an English phrase shows of itself, whatever it is attached to. Each question is about the phrase's head. */
export interface Phrases {
  /** A noun, a pronoun or a number, or another word that has a noun's dependents or stands for one: *some*. */
  isNominal(word: number): boolean;
  /** *Me*, *him*, *them*. */
  isObjectPronoun(word: number): boolean;
  /** A pronoun for people, a name, or a noun for a person or a body of people. */
  isAnimate(word: number): boolean;
  /** With `surely` the ending *-er* or *-or* is not enough, since *pepper* ends as *helper* does. */
  isPersonNoun(word: number, surely?: boolean): boolean;
  /** It opens with *a*, *some* or the like, or is a pronoun such as *nothing*. */
  isIndefinite(word: number): boolean;
  /** It has a determiner or a possessive. */
  isDetermined(word: number): boolean;
  /** A name or a quoted word with no determiner: what something is called. */
  isLabel(word: number): boolean;
  /** Its noun is a unit of time, distance or degree. */
  isMeasure(word: number): boolean;
  /** It says how much, how far or when, if another object precedes it: *a bit*, *all*, *the next moment*. */
  isExtent(word: number): boolean;
  /** It names a part of the body, with no determiner, as if a possessive were missing. */
  isBareBodyPart(word: number): boolean;
  /** It is a date, and so no object: *last week*, *yesterday*. */
  isAdverbial(word: number): boolean;
  /** It opens with a question word or a relative word. */
  isFronted(word: number): boolean;
}

const NOMINAL_TAGS = new Set([UPOS.NOUN, UPOS.PROPN, UPOS.PRON, UPOS.NUM, UPOS.SYM]);
const [LIKELY, SURELY] = [1, 2];
const PERSON_ENDING = /.{2}(?:ist|cian|rian|man|woman|ant|dent|eer?|ess)$|.{3}[^aeiouw](?:er|or)$/;

export function englishPhrases(tree: Tree): Phrases {
  const { vocabulary } = tree;
  const objectPronouns = wordSet(vocabulary, WORDS.OBJECT_PRONOUNS);
  const personalPronouns = wordSet(vocabulary, `${WORDS.PEOPLE.personalPronouns} ${WORDS.PRONOUNS_FOR_PEOPLE}`);
  const indefinites = wordSet(vocabulary, WORDS.INDEFINITES);
  const times = wordSet(vocabulary, WORDS.TIME_NOUNS);
  const measures = wordSet(vocabulary, `${WORDS.TIME_NOUNS} ${WORDS.MEASURE_NOUNS}`);
  const extents = wordSet(vocabulary, `${WORDS.MEASURE_NOUNS} ${WORDS.EXTENTS}`);
  const bodyParts = wordSet(vocabulary, WORDS.BODY_PARTS);
  const articles = wordSet(vocabulary, 'a an no');
  const great = wordSet(vocabulary, 'good great');
  const deal = vocabulary.id('deal');
  const collectives = wordSet(vocabulary, WORDS.COLLECTIVE_NOUNS);
  const deictics = wordSet(vocabulary, 'next last every each');
  const adverbs = wordSet(vocabulary, 'today tomorrow tonight yesterday');
  const whWords = wordSet(vocabulary, `${WORDS.QUESTION_WORDS} ${WORDS.RELATIVES} whichever`);
  const people = new Set(listed(`${WORDS.PERSON_NOUNS} ${WORDS.PEOPLE.titles}`));
  const things = new Set(listed(WORDS.THINGS_WITH_PERSON_ENDINGS));
  const persons = new ByType(vocabulary, (noun) => {
    if (people.has(noun)) return SURELY;
    if (!PERSON_ENDING.test(noun) || noun.endsWith('ness') || things.has(noun)) return 0;
    return /[eo]r$/.test(noun) ? LIKELY : SURELY;
  });

  function isPersonNoun(word: number, surely = false): boolean {
    const isNoun = tree.upos[word] === UPOS.NOUN || (tree.upos[word] === UPOS.PROPN && tree.has(word, REL.det));
    return isNoun && persons.of(tree.lemma(word)) >= (surely ? SURELY : LIKELY);
  }

  const isIndefinite = (word: number): boolean => indefinites.has(tree.form(tree.start(word)));

  function isDetermined(word: number): boolean {
    const start = tree.start(word);
    if (isIndefinite(word) || tree.has(word, REL.det) || tree.has(word, REL['nmod:poss'])) return true;
    return start < word && tree.is(start, IS.possessive);
  }

  return {
    isNominal: (word) =>
      NOMINAL_TAGS.has(tree.upos[word]) ||
      tree.has(word, REL.det) ||
      tree.has(word, REL.nmod) ||
      tree.has(word, REL.acl) ||
      tree.has(word, REL['acl:relcl']) ||
      (isIndefinite(word) && !articles.has(tree.form(word))),
    isObjectPronoun: (word) => objectPronouns.has(tree.form(word)),
    isAnimate(word) {
      if (tree.upos[word] === UPOS.NOUN) return isPersonNoun(word) || collectives.has(tree.lemma(word));
      return tree.upos[word] === UPOS.PROPN || personalPronouns.has(tree.form(word));
    },

    isPersonNoun,
    isIndefinite,
    isDetermined,
    isMeasure: (word) => measures.has(tree.lemma(word)),
    isFronted: (word) => whWords.has(tree.form(tree.start(word))) || whWords.has(tree.form(word)),

    isBareBodyPart: (word) => bodyParts.has(tree.lemma(word)) && !isDetermined(word),

    isExtent(word) {
      if (tree.has(word, REL.nmod) || tree.has(word, REL.acl)) return false;
      if (tree.form(word) === deal) return great.has(tree.form(word - 1));
      if (tree.has(word, REL['acl:relcl'])) return times.has(tree.lemma(word));
      if (extents.has(tree.lemma(word))) return true;
      return times.has(tree.lemma(word)) && tree.has(word, REL.det) && !isIndefinite(word);
    },

    isLabel(word) {
      if (tree.isQuotationMark(tree.start(word) - 1)) return tree.upos[tree.end(word) + 1] === UPOS.PUNCT;
      return tree.upos[word] === UPOS.PROPN && !isDetermined(word);
    },

    isAdverbial(word) {
      if (adverbs.has(tree.form(word))) return !tree.has(word, REL.det);
      return times.has(tree.lemma(word)) && deictics.has(tree.form(word - 1)) && !tree.has(word, REL.nmod);
    },
  };
}
