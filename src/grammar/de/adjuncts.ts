import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { finiteWord } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { VerbUse } from '../use.ts';
import { listed } from '../word-lists.ts';
import { anyOf, CIRCUMSTANCES } from './words.ts';

const CIRCUMSTANCE = new RegExp(`^\\d|^${anyOf(CIRCUMSTANCES.alone)}$|${anyOf(CIRCUMSTANCES.inCompounds)}$`);

/** These tell no time or manner, whatever their noun: *an den Sommer denken*. */
const NO_CIRCUMSTANCE: ReadonlySet<string> = new Set(listed('Akk.an Akk.in'));
/** These set no scene, even where they open a clause: *auf dich warte ich*. */
const NO_SETTING: ReadonlySet<string> = new Set(listed('Akk.auf Akk.über Akk.gegen über Dat.aus'));
/** Nor do these, with a relative pronoun (*an dem viele teilnehmen*) or in an adverb (*dazu trägt das Gesetz bei*). */
const OF_PRONOUNS: ReadonlySet<string> = new Set(listed('Dat.an an Dat.zu Dat.von Akk.um'));

/** Whether a word is a number, or a noun of time, manner or respect: *am Montag*, *auf diese Weise*, *im Rahmen*. */
export function circumstances(tree: Tree): (word: number) => boolean {
  const lemmas = new ByType(tree.vocabulary, (lemma) => Number(CIRCUMSTANCE.test(lemma)));
  return (word) => lemmas.of(tree.lemma(word)) === 1;
}

/** A PP argument stands late in its clause: after a subject that is a noun, and seldom in the first place. */
function argumentsBegin(tree: Tree, { verb, ownSubject }: VerbUse): number {
  if (ownSubject < 0) return NONE;
  if (tree.upos[ownSubject] === UPOS.NOUN || tree.upos[ownSubject] === UPOS.PROPN) return ownSubject;
  const finite = finiteWord(tree, verb);
  return ownSubject > finite ? finite : NONE;
}

function setsScene(tree: Tree, head: number, name: string): boolean {
  const isPronominal = tree.is(head, IS.relative) || tree.relation[head] === REL.advmod;
  return !NO_SETTING.has(name) && !(isPronominal && OF_PRONOUNS.has(name));
}

/** Keeps out of the frame the PPs that are nearly always adjuncts. */
export function markAdjuncts(tree: Tree, use: VerbUse, isCircumstance: (word: number) => boolean): void {
  const begin = use.pps > 0 ? argumentsBegin(tree, use) : NONE;
  for (let pp = 0; pp < use.pps; pp++) {
    const head = use.ppHeads[pp];
    const name = use.prepositions[pp];
    if (head >= 0 && !NO_CIRCUMSTANCE.has(name))
      use.isAdjunct[pp] = (head < begin && setsScene(tree, head, name)) || isCircumstance(head);
  }
}
