import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { auxiliaryMarkers } from '../markers.ts';
import { IS } from '../morphology.ts';
import { pairwise } from '../pairwise.ts';
import { REL } from '../relations.ts';
import type { Rules, VerbRules } from '../rules.ts';
import { auxiliaryHost, hasAuxiliary, isAuxiliary, ownSubject, takesAuxiliary } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { listed, wordSet } from '../word-lists.ts';
import { inOneClause } from './commas.ts';
import { anyOf, DIRECTIONS, LOOSE_PARTICLES, MODALS, PARTICLES } from './words.ts';

/** Spellings from before 1901: *thun*, *athmen*, *rathen*, *studiren*, *produciren*, *tödten*. */
const OLD_SPELLINGS: readonly (readonly [RegExp, string])[] = [
  // Not where a prefix ends in t (*ent-haupten*), nor in Greek words (*thronen*, *thematisieren*).
  [/(?<!en|mi|s|for|gu)th(?=un$|eil|eidig|au|ürm|ät|eur|euer|eer|ör|rän)/, 't'],
  [/th(?=(?:m?en|igen|e[lr]n)$|schaft|schlag|mass|maß)/, 't'],
  [/(?<=[aeiouäöü].*[^aeou])iren$/, 'ieren'],
  // French verbs keep their c: *avancieren*, *forcieren*.
  [/(?<=[aeiouäöü].*)(?<![ao]n|or|la)c(?=ieren$)/, 'z'],
  [/c(?=[aoulrt].*ieren$)/g, 'k'],
  [/tödt/, 'töt'],
  [/erwieder/, 'erwider'],
  [/gieben$/, 'geben'],
];

/** A particle with the *zu* of an infinitive after it: *an-zu-fangen*, but not *hinzu-fügen* or *auf-zucken*. */
const INFIXED_ZU = new RegExp(
  `^(?!hinzu(?!zu))(${anyOf(`${PARTICLES} ${DIRECTIONS} ${LOOSE_PARTICLES}`)})zu(?!ck)(?=.{2,}n$)`,
);

/** Whether a verb is an infinitive with *zu*. */
export function zuInfinitives(tree: Tree): (verb: number) => boolean {
  const zu = tree.vocabulary.id('zu');
  const hasInfix = new ByType(tree.vocabulary, (form) => Number(INFIXED_ZU.test(form)));
  return (verb) => hasInfix.of(tree.form(verb)) === 1 || (tree.form(verb - 1) === zu && tree.is(verb, IS.infinitive));
}

/** The verb in today's spelling, or the empty string for a lemma that is no infinitive. */
const modernVerb = (lemma: string): string =>
  /^\p{L}{2,}(?:en|eln|ern)$|th?un$/u.test(lemma)
    ? OLD_SPELLINGS.reduce((verb, [old, now]) => verb.replace(old, now), lemma.replace(INFIXED_ZU, '$1'))
    : '';

/** The German verb group: which words are verbs, and their voice, perfect and modals. */
export function germanVerbs(tree: Tree, universal: Rules): VerbRules {
  const { vocabulary, relation } = tree;
  const [sein, haben, werden, lassen, sich] = listed('sein haben werden lassen sich').map((word) =>
    vocabulary.id(word),
  );
  const modals = wordSet(vocabulary, MODALS);
  const directions = wordSet(vocabulary, DIRECTIONS);
  const modern = new ByType(vocabulary, (lemma) => vocabulary.id(modernVerb(lemma)));
  const withParticle = pairwise(vocabulary, (verb, particle) => (verb.startsWith(particle) ? verb : particle + verb));
  const presentParticiples = new ByType(vocabulary, (form) =>
    vocabulary.id(modernVerb(/^(\p{L}{3,}n)d(?:e[mnrs]?)?$/u.exec(form)?.[1] ?? '')),
  );

  const takesZu = zuInfinitives(tree);

  const endsInT = new ByType(vocabulary, (form) => Number(form.endsWith('t')));
  /** Beside an auxiliary, *vermutet* can only be a participle, though taggers often call it finite. */
  const isParticiple = (verb: number): boolean => tree.is(verb, IS.participle) || endsInT.of(tree.form(verb)) === 1;

  /** *Haben*, *werden* and the modals are full verbs where they govern a complement of their own. */
  const standsAlone = (word: number): boolean =>
    tree.has(word, REL.obj) ||
    tree.has(word, REL.ccomp) ||
    (tree.has(word, REL.xcomp) && !modals.has(tree.lemma(word)));

  /** Parsers also make *sein* the head of *ist nicht zu ändern*. */
  const completesSein = (verb: number): boolean =>
    relation[verb] === REL.xcomp &&
    tree.lemma(tree.head[verb]) === sein &&
    !tree.has(verb, REL.obj) &&
    inOneClause(tree, verb, tree.head[verb]);

  return {
    verb(word) {
      const role = relation[word];
      if (isAuxiliary(tree, word) || role === REL.amod || role === REL['compound:prt'] || role === REL.case) return 0;
      if (tree.upos[word] === UPOS.AUX && !standsAlone(word)) return 0;
      const verb = modern.of(tree.spelling(word));
      const particle = tree.child(word, REL['compound:prt']);
      if (verb === 0 || particle === NONE || !tree.isWord(tree.form(particle)) || tree.is(particle, IS.finite))
        return verb;
      return modern.of(withParticle(verb, tree.form(particle)));
    },

    derivedFrom: (word) =>
      tree.upos[word] === UPOS.ADJ ? presentParticiples.of(tree.form(word)) : modern.of(universal.derivedFrom(word)),
    isDirectional: (particle) => directions.has(tree.form(particle)),
    isPresentParticiple: (word) => presentParticiples.of(tree.form(word)) !== 0,

    isPassive(verb) {
      const host = auxiliaryHost(tree, verb);
      // "Das ist zu prüfen" and "das lässt sich prüfen" are passives in all but form.
      if (takesZu(verb)) return takesAuxiliary(tree, host, sein) || completesSein(verb);
      if (relation[host] === REL.xcomp && tree.lemma(tree.head[host]) === lassen) {
        return tree.form(tree.child(tree.head[host], REL.obj)) === sich;
      }
      if (takesAuxiliary(tree, host, haben) || tree.lemma(verb) === werden) return false;
      if (takesAuxiliary(tree, host, werden)) return isParticiple(verb);
      if (hasAuxiliary(tree, host)) return isParticiple(verb) && (tree.has(host, REL.cop) || universal.isPassive(verb));
      if (tree.is(verb, IS.finite | IS.infinitive)) return false;
      if (ownSubject(tree, host) !== NONE) return universal.isPassive(verb);
      return tree.is(verb, IS.participle) && !tree.has(verb, REL.obj);
    },

    markers: auxiliaryMarkers(tree, MODALS, (auxiliary, { verb, passive }, mark) => {
      const lemma = tree.lemma(auxiliary);
      if (passive) {
        if (lemma === sein && isParticiple(verb) && !takesAuxiliary(tree, verb, werden)) mark('stative');
      } else if (lemma === werden) mark('auxiliary:werden');
      else if (isParticiple(verb) && (lemma === sein || lemma === haben)) {
        mark('perfect');
        mark(lemma === sein ? 'perfect:sein' : 'perfect:haben');
      }
    }),
  };
}
