import { UPOS } from '../../corpus/sentence.ts';
import { fixedAdverbials } from '../adverbials.ts';
import { claimAgent } from '../clause.ts';
import { CLEAR_DOUBLE } from '../double-objects.ts';
import { pairwise } from '../pairwise.ts';
import { peopleRules } from '../people.ts';
import { reportsSpeech } from '../quotations.ts';
import { REL } from '../relations.ts';
import type { Rules } from '../rules.ts';
import { hasAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { universalRules } from '../universal.ts';
import { UNNAMED, type VerbUse } from '../use.ts';
import { listed, wordSet } from '../word-lists.ts';
import { englishComplements, isSpeechTag } from './complements.ts';
import { englishMending } from './mend.ts';
import { englishObjects } from './objects.ts';
import { englishPhrases } from './phrases.ts';
import { englishVerbs } from './verbs.ts';
import * as WORDS from './words.ts';

export function englishRules(tree: Tree): Rules {
  const { vocabulary, relation, head } = tree;
  const universal = universalRules(tree);
  const phrases = englishPhrases(tree);
  const verbs = englishVerbs(tree, universal, phrases);
  const people = peopleRules(tree, universal, WORDS.PEOPLE);
  const objects = englishObjects(tree, phrases);
  const [of, to, there, hyphen] = listed('of to there -').map((word) => vocabulary.id(word));
  const prepositions = wordSet(vocabulary, WORDS.PREPOSITIONS);
  const pairs = new Set(WORDS.PREPOSITION_PAIRS);
  const pair = pairwise(vocabulary, (first, second) => (pairs.has(`${first} ${second}`) ? `${first} ${second}` : ''));
  const negations = wordSet(vocabulary, WORDS.NEGATIONS);
  const reflexives = wordSet(vocabulary, WORDS.REFLEXIVES);
  const relatives = wordSet(vocabulary, WORDS.RELATIVES);
  const questionWords = wordSet(vocabulary, WORDS.QUESTION_WORDS);
  const adverbialNouns = wordSet(vocabulary, WORDS.ADVERBIAL_NOUNS);
  const things = wordSet(vocabulary, 'something anything nothing everything much little lot plenty thing things');
  const quantifiers = wordSet(vocabulary, WORDS.QUANTIFIERS);

  function prepositionAt(marker: number): string {
    const form = tree.form(marker);
    const twoWords = pair(form, tree.form(marker + 1));
    if (twoWords !== 0) return vocabulary.text(twoWords === onTo ? onto : twoWords);
    const next = marker + 1;
    // "to-day", "as if"
    if (tree.form(next) === hyphen || (tree.upos[next] === UPOS.SCONJ && relation[next] === REL.fixed)) return '';
    // In "down to the sea" the second preposition is the one that governs the noun.
    if (next < tree.length && relation[next] === REL.case && head[next] === head[marker]) return prepositionAt(next);
    return prepositions.has(form) ? vocabulary.text(form) : '';
  }
  const [onTo, onto] = ['on to', 'onto'].map((word) => vocabulary.id(word));

  /** The noun of a relative clause with no relative word fills the gap: *the hay she loaded*, *the man I spoke to*. */
  function fillGap(use: VerbUse): void {
    const clause = relation[use.verb] === REL.xcomp ? head[use.verb] : use.verb;
    // "nothing to eat"
    if (relation[use.verb] === REL.acl && head[use.verb] === use.verb - 2 && things.has(tree.form(use.verb - 2))) {
      if (use.stranded !== NONE) use.ppHeads[use.stranded] = head[use.verb];
      else if (use.object === NONE && use.complement === '' && tree.form(use.verb - 1) === to)
        use.object = head[use.verb];
    }
    if (relation[clause] !== REL['acl:relcl']) return;
    const subject = ownSubject(tree, clause);
    const noun = head[clause];
    if (subject === NONE || relatives.has(tree.form(subject)) || adverbialNouns.has(tree.lemma(noun))) return;
    if (use.stranded !== NONE) use.ppHeads[use.stranded] = noun;
    else if (tree.start(clause) !== tree.start(subject) || questionWords.has(tree.form(tree.start(subject)))) return;
    else if (use.passive || (use.complement !== '' && use.complement !== 'k')) return;
    else if (use.complement === 'k' && tree.upos[use.complementHead] === UPOS.PROPN) return;
    else if (use.object === NONE) use.object = noun;
    else if (objects.lacksTheme(use) && !phrases.isAnimate(noun)) use.addObject(noun);
  }

  return {
    ...universal,
    ...verbs,
    mend: englishMending(tree, phrases),
    complement: englishComplements(tree, phrases, verbs.isPresentParticiple),
    wordClass: people.wordClass,
    isFixedAdverbial: fixedAdverbials(tree, WORDS.FIXED_ADVERBIALS),
    isReflexive: (word) => reflexives.has(tree.form(word)),
    isRelative: (word) => relatives.has(tree.form(word)),
    isNegation: (word) => negations.has(tree.form(word)),

    preposition(word) {
      if (tree.upos[word] === UPOS.ADP && relation[word] !== REL.advmod) {
        return prepositions.has(tree.form(word)) ? vocabulary.text(tree.form(word)) : '';
      }
      const isClause = relation[word] === REL.advcl || relation[word] === REL.xcomp;
      let marker = tree.child(word, REL.case);
      if (marker === NONE && isClause && ownSubject(tree, word) === NONE) {
        // "accused him of lying", "described it as odd"
        const isPredicate = tree.upos[word] === UPOS.ADJ && !hasAuxiliary(tree, word);
        if (isPredicate || verbs.isPresentParticiple(word)) marker = tree.child(word, REL.mark);
        // "seems to be working"
        if (marker !== NONE && tree.upos[marker] === UPOS.PART) return '';
      }
      return marker === NONE ? '' : prepositionAt(marker);
    },

    placeNominal(word, use) {
      const role = relation[word];
      if (role === REL.nsubj || role === REL['nsubj:pass']) use.subject = word;
      else if (role === REL.obj || role === REL.iobj) objects.place(word, use);
    },

    settle(use) {
      claimAgent(tree, use, 'by');
      objects.settle(use);
      fillGap(use);
      if (tree.form(use.expletive) === there) {
        use.subjectKind = 'tn';
        if (use.subject === NONE) [use.subject, use.object] = [use.object, NONE];
      } else if (use.expletive > use.verb && use.object === NONE) use.object = UNNAMED;
      else universal.settle(use);
      if (reportsSpeech(tree, use) && isSpeechTag(tree, use.verb)) use.addComplement('q', NONE);
    },

    markers(use, mark) {
      verbs.markers(use, mark);
      if (objects.isClearDouble(use)) mark(CLEAR_DOUBLE);
    },

    contentHead(word) {
      const whole = tree.first[word] !== NONE && quantifiers.has(tree.lemma(word)) ? tree.child(word, REL.nmod) : NONE;
      return people.contentHead(whole !== NONE && tree.form(tree.child(whole, REL.case)) === of ? whole : word);
    },
  };
}
