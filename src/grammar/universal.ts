import { ByType } from '../corpus/by-type.ts';
import { UPOS, UPOS_TAGS, type UposTag } from '../corpus/sentence.ts';
import type { WordClass } from './facts.ts';
import { IS } from './morphology.ts';
import { pairwise } from './pairwise.ts';
import { REL } from './relations.ts';
import type { Rules } from './rules.ts';
import { auxiliaryHost, hasAuxiliary, isAuxiliary, ownSubject } from './sharing.ts';
import { NONE, type Tree } from './tree.ts';

// biome-ignore format: a table
const CLASS_OF_TAG: Partial<Record<UposTag, WordClass>> = {
  NOUN: 'noun', PROPN: 'name', PRON: 'pronoun', DET: 'pronoun', NUM: 'number',
  VERB: 'verb', AUX: 'verb', ADJ: 'adjective', ADV: 'adverb',
};
const CLASSES = UPOS_TAGS.map((tag) => CLASS_OF_TAG[tag] ?? 'other');

/** Rules for any language, from UD relations, adpositions and morphological case. */
export function universalRules(tree: Tree): Rules {
  const { vocabulary, relation } = tree;
  const caseOfFeatures = new ByType(vocabulary, (feats) => vocabulary.id(/(?:^|\|)Case=(\w+)/.exec(feats)?.[1] ?? ''));
  const caseOf = (word: number): number => caseOfFeatures.of(tree.sentence.feats[word]);
  const coreCases = new Set(['', 'Nom', 'Acc', 'Dat', 'Erg', 'Abs'].map((name) => vocabulary.id(name)));
  const phrase = pairwise(vocabulary, (first, second) => `${first} ${second}`);
  const withCase = pairwise(vocabulary, (name, adposition) => `${name}.${adposition}`);
  // Dutch lemmas, among others, often have the particle already.
  const withParticle = pairwise(vocabulary, (verb, particle) =>
    verb.startsWith(particle) ? verb : `${verb} ${particle}`,
  );
  const labelled = pairwise(vocabulary, (label, value) => `${label}:${value}`);
  const [auxiliary, objectCase] = ['auxiliary', 'object'].map((label) => vocabulary.id(label));

  const isBareParticiple = (word: number): boolean => tree.first[word] === NONE && tree.is(word, IS.participle);
  const isModifier = (word: number): boolean =>
    relation[word] === REL.amod ||
    relation[word] === REL.compound ||
    (relation[word] === REL.acl && word < tree.head[word] && isBareParticiple(word));
  const isVerb = (word: number): boolean => tree.upos[word] === UPOS.VERB && tree.isWord(tree.spelling(word));
  const isReflexive = (word: number): boolean => tree.is(word, IS.reflexive) && !tree.is(word, IS.possessive);
  const isInfinitive = (word: number): boolean =>
    tree.is(word, IS.infinitive) && !hasAuxiliary(tree, word) && ownSubject(tree, word) === NONE;

  function adposition(word: number): number {
    const marker = tree.child(word, REL.case);
    if (marker === NONE || !tree.isWord(tree.lemma(marker))) return 0;
    let words = tree.lemma(marker);
    for (let part = tree.first[marker]; part !== NONE; part = tree.next[part]) {
      if (relation[part] === REL.fixed && tree.isWord(tree.lemma(part))) words = phrase(words, tree.lemma(part));
    }
    return words;
  }

  return {
    mend() {},

    verb(word) {
      if (!isVerb(word) || isModifier(word) || isAuxiliary(tree, word)) return 0;
      if (relation[word] === REL.case || relation[word] === REL.mark || relation[word] === REL.fixed) return 0;
      if (relation[word] === REL['compound:prt']) return 0;
      const particle = tree.child(word, REL['compound:prt']);
      if (particle === NONE || !tree.isWord(tree.spelling(particle))) return tree.spelling(word);
      return withParticle(tree.spelling(word), tree.spelling(particle));
    },

    derivedFrom: (word) => (isVerb(word) && isModifier(word) ? tree.spelling(word) : 0),
    isDirectional: () => false,
    isPresentParticiple: (word) => tree.is(word, IS.present | IS.gerund),

    isPassive(verb) {
      // An active subject and an object outweigh one passive label.
      if (tree.has(verb, REL.nsubj) && tree.has(verb, REL.obj) && !tree.has(verb, REL['obl:agent'])) return false;
      const host = auxiliaryHost(tree, verb);
      if (tree.is(verb, IS.passive) || tree.has(verb, REL['obl:agent'])) return true;
      return tree.has(host, REL['aux:pass']) || tree.has(host, REL['nsubj:pass']);
    },

    isReflexive,
    isRelative: (word) => tree.is(word, IS.relative),
    isNegation: (word) => tree.is(word, IS.negative),
    isFixedAdverbial: () => false,

    preposition(word) {
      const isOblique = relation[word] === REL.obl || relation[word] === REL['obl:arg'] || relation[word] === REL.nmod;
      if (!isOblique && (relation[word] !== REL.xcomp || tree.upos[word] === UPOS.VERB)) return '';
      const marker = adposition(word);
      const name = caseOf(word);
      if (marker !== 0) return vocabulary.text(name === 0 ? marker : withCase(name, marker));
      return coreCases.has(name) ? '' : vocabulary.text(name);
    },

    placeNominal(word, use) {
      const role = relation[word];
      if (role === REL.nsubj || role === REL['nsubj:pass']) use.subject = word;
      else if (role !== REL.obj && role !== REL.iobj && !tree.is(word, IS.dative)) return;
      else if (isReflexive(word)) use.reflexive = true;
      else if (role === REL.iobj || tree.is(word, IS.dative)) use.indirect = word;
      // UD allows a verb one `obj`, so a second is a slip and no double object. The nearer one stays.
      else if (use.object === NONE || Math.abs(word - use.verb) < Math.abs(use.object - use.verb)) use.object = word;
    },

    complement(word) {
      if (relation[word] === REL.advcl) return '';
      if (relation[word] === REL.xcomp) return tree.upos[word] === UPOS.VERB || hasAuxiliary(tree, word) ? 'i' : 'k';
      if (isInfinitive(word)) return 'i';
      if (tree.is(tree.start(word), IS.interrogative)) return 's-w';
      return tree.has(word, REL.mark) ? 's-dass' : 's-2';
    },

    settle(use) {
      if (use.expletive !== NONE && use.subject === NONE) use.subjectKind = 'x';
    },

    contentHead: (word) => word,

    wordClass(word) {
      const wordClass = CLASSES[tree.upos[word]];
      return wordClass === 'pronoun' && tree.is(word, IS.personal) ? 'personal' : wordClass;
    },

    markers(use, mark) {
      for (let word = tree.first[use.verb]; word !== NONE; word = tree.next[word]) {
        const lemma = isAuxiliary(tree, word) ? tree.lemma(word) : 0;
        if (tree.isWord(lemma)) mark(vocabulary.text(labelled(auxiliary, lemma)));
      }
      const name = use.object < 0 || use.passive ? 0 : caseOf(use.object);
      if (name !== 0) mark(vocabulary.text(labelled(objectCase, name)));
    },
  };
}
