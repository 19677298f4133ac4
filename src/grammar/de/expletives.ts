import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { finiteWord } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import { UNNAMED, type VerbUse } from '../use.ts';
import { listed } from '../word-lists.ts';

/** "Hier wird gekämpft" has an empty subject that is not even spoken, and so no object in the active. */
export function settleImpersonalPassive(tree: Tree, use: VerbUse): void {
  const { verb } = use;
  if (!use.passive || use.subject !== NONE || use.expletive !== NONE || tree.relation[verb] === REL.conj) return;
  if (use.complement === 'k') return;
  const finite = finiteWord(tree, verb);
  if (finite !== NONE && !tree.is(finite, IS.plural) && tree.start(verb) !== finite) use.expletive = UNNAMED;
}

/** Decides whether a clause's *es* is empty. */
export function germanEs(tree: Tree, casesOf: (nominal: number) => number): (use: VerbUse) => void {
  const { vocabulary, relation } = tree;
  const [es, geben] = listed('es geben').map((word) => vocabulary.id(word));

  /** An empty *es* beside an object stands for a clause, or only fills the first place, or is a real subject after all. */
  function settleEsWithObject(use: VerbUse): void {
    const { verb, object, expletive } = use;
    if (tree.lemma(verb) === geben) return;
    const finite = finiteWord(tree, verb);
    const agrees = finite !== NONE && tree.is(finite, IS.plural) === tree.is(object, IS.plural);
    const mayBeNominative = agrees && (casesOf(object) & IS.nominative) !== 0;
    const mayBeSubject = mayBeNominative && expletive === finite - 1;
    // "Die Erfindung erlaubte es, ..."
    const comesFirst = mayBeNominative && object < finite && expletive > finite && tree.upos[object] !== UPOS.PRON;
    if (
      comesFirst ||
      (mayBeSubject && (use.complement === '' || tree.is(finite, IS.plural) || tree.has(object, REL.det)))
    ) {
      use.subject = use.ownSubject = object;
      use.object = NONE;
    } else if (use.indirect !== NONE || use.complement === 'k' || (use.complement === '' && !tree.has(verb, REL.csubj)))
      use.subject = expletive;
  }

  // Parsers seldom tell an empty *es* from a real one, and a real one is rare as the subject of an intransitive.
  return (use) => {
    if (tree.form(use.expletive) !== es && tree.form(use.subject) !== es && tree.form(use.object) !== es) return;
    if (tree.lemma(use.verb) === geben && use.indirect === NONE && !use.passive && use.ownSubject >= 0) {
      const isEs = tree.form(use.subject) === es;
      if (!isEs && casesOf(use.subject) === IS.nominative) return;
      if (!isEs) use.object = use.subject;
      use.expletive = use.subject;
      use.subject = NONE;
    } else if (
      tree.form(use.subject) === es &&
      relation[use.subject] !== REL.obj &&
      use.object === NONE &&
      !use.passive
    ) {
      use.expletive = use.subject;
      use.subject = NONE;
    } else if (use.expletive !== NONE && use.subject === NONE && use.object >= 0 && !use.passive)
      settleEsWithObject(use);
    else if (
      tree.form(use.object) === es &&
      use.complementHead > use.verb &&
      use.complement !== 'k' &&
      !use.hasFramePp
    ) {
      // "Er vermied es, sie anzusehen": the clause is the object.
      if (tree.upos[tree.start(use.complementHead) - 1] === UPOS.PUNCT) use.object = NONE;
    }
  };
}
