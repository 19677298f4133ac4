import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { auxiliaryMarkers } from '../markers.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import type { Rules, VerbRules } from '../rules.ts';
import { auxiliaryHost, hasAuxiliary, isAuxiliary, ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { listed, wordMap, wordSet } from '../word-lists.ts';
import { verbOfParticiple } from './participles.ts';
import type { Phrases } from './phrases.ts';
import { MODALS, PARTICLES, PENN_TAGS, PERFECT_WITH_BE } from './words.ts';

/** The English verb group: which words are verbs, and their voice, aspect and modals. */
export function englishVerbs(tree: Tree, universal: Rules, phrases: Phrases): VerbRules {
  const { vocabulary, relation } = tree;
  const [be, get, have, supportDo, there] = listed('be get have do there').map((word) => vocabulary.id(word));

  const pennTags = wordMap(vocabulary, [PENN_TAGS, (tag) => tag]);
  const particles = wordSet(vocabulary, PARTICLES);
  const perfectWithBe = wordSet(vocabulary, PERFECT_WITH_BE);
  const plausible = new ByType(vocabulary, (lemma) => Number(/^(?=.*[aeiouy])[\p{L}-]{2,}$/u.test(lemma)));
  const stems = new ByType(vocabulary, (form) => vocabulary.id(verbOfParticiple(form)));
  const endsInIng = new ByType(vocabulary, (form) => Number(/[aeiouy].*in[g'’]$/.test(form)));
  const endsInN = new ByType(vocabulary, (form) => Number(/[ew]n$/.test(form)));
  const isOnlyParticiple = (word: number): boolean => endsInN.of(tree.form(word)) === 1;
  const shortHas = wordSet(vocabulary, "'s ’s");
  const isPresentParticiple = (word: number): boolean => endsInIng.of(tree.form(word)) === 1;

  const markAuxiliaries = auxiliaryMarkers(tree, MODALS, (auxiliary, { verb, passive }, mark) => {
    const lemma = tree.lemma(auxiliary);
    if (lemma === have) mark('perfect');
    else if (lemma === supportDo) mark('auxiliary:do');
    else if (lemma === be && isPresentParticiple(passive ? auxiliary : verb)) mark('progressive');
  });

  /** Whether a word that is tagged as a verb has the dependents or the place of a noun or adjective, and none of a verb's. */
  function isNoun(word: number): boolean {
    let nominal = false;
    let isBare = true;
    for (let child = tree.first[word]; child !== NONE; child = tree.next[child]) {
      const role = relation[child];
      if (role === REL.obj || role === REL.aux || role === REL['aux:pass']) return false;
      isBare &&= role === REL.cc || role === REL.punct || role === REL.case;
      nominal ||= role === REL.det || role === REL.amod || (role === REL['nmod:poss'] && !isPresentParticiple(word));
    }
    if (nominal || !isBare) return nominal;
    // "a cynical and teasing man", "in hiding"
    const role = relation[word];
    if (role !== REL.conj) return role === REL.obj || role === REL.obl || role === REL.nmod || role === REL.nsubj;
    const first = tree.head[word];
    return tree.upos[first] !== UPOS.VERB && !hasAuxiliary(tree, first) && !tree.is(word, IS.finite);
  }

  /** The auxiliary that decides the verb's form. */
  function lastAuxiliary(verb: number): number {
    let last = NONE;
    for (let word = tree.first[verb]; word !== NONE && word < verb; word = tree.next[word]) {
      if (isAuxiliary(tree, word)) last = word;
    }
    return last;
  }

  /** For treebanks that have features in place of Penn tags. */
  function pennTag(verb: number): string {
    if (tree.is(verb, IS.past)) return tree.is(verb, IS.participle) ? 'VBN' : 'VBD';
    if (tree.is(verb, IS.participle | IS.gerund)) return 'VBG';
    if (!tree.is(verb, IS.present)) return 'VB';
    return tree.form(verb) === tree.lemma(verb) ? 'VBP' : 'VBZ';
  }

  return {
    verb(word) {
      const lemma = tree.lemma(word);
      if (lemma === be || plausible.of(lemma) === 0) return 0;
      const verb = isNoun(word) ? 0 : universal.verb(word);
      const particle = tree.child(word, REL['compound:prt']);
      return verb === 0 || particle === NONE || particles.has(tree.form(particle)) ? verb : tree.spelling(word);
    },

    derivedFrom: (word) => (tree.upos[word] === UPOS.ADJ ? stems.of(tree.form(word)) : universal.derivedFrom(word)),
    isDirectional: (particle) => particles.has(tree.form(particle)),
    isPresentParticiple,

    isPassive(verb) {
      if (isPresentParticiple(verb) || perfectWithBe.has(tree.lemma(verb))) return false;
      if (!tree.is(verb, IS.past)) return !tree.is(verb, IS.present | IS.infinitive) && universal.isPassive(verb);
      const host = auxiliaryHost(tree, verb);
      const auxiliary = lastAuxiliary(host);
      if (auxiliary !== NONE) {
        if (isPresentParticiple(host) || (tree.lemma(auxiliary) !== be && tree.lemma(auxiliary) !== get)) return false;
        // Before an object, *'s* is *has*, and a conjunct is more likely a past tense than a second passive.
        const mayBeActive = shortHas.has(tree.form(auxiliary)) || (host !== verb && !isOnlyParticiple(verb));
        return !mayBeActive || tree.child(verb, REL.obj) < verb;
      }
      if (!tree.is(verb, IS.participle)) return false;
      // A bare participle is passive, unless it is a past tense with the wrong tag.
      if (ownSubject(tree, host) !== NONE) return universal.isPassive(verb);
      const role = relation[host];
      const object = tree.child(verb, REL.obj);
      if (object < verb) return true;
      // "persons granted asylum"
      if (role === REL.acl && tree.head[host] === verb - 1 && phrases.isAnimate(verb - 1)) return true;
      // Before an object, *given* is surely a participle, but *used* is more often a past tense.
      return (role === REL.acl || role === REL.xcomp) && (isOnlyParticiple(verb) || phrases.isLabel(object));
    },

    markers(use, mark) {
      const { verb, expletive, subjectKind } = use;
      // The features come first for a past form, since mending may have changed them.
      mark((tree.is(verb, IS.past) ? undefined : pennTags.get(tree.sentence.xpos[verb])) ?? pennTag(verb));
      markAuxiliaries(use, mark);
      if (expletive === NONE) return;
      if (tree.form(expletive) === there) mark('empty:there');
      else mark(subjectKind === 'x' || expletive < verb ? 'empty:subject' : 'empty:object');
    },
  };
}
