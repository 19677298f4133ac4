import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import type { Rules } from '../rules.ts';
import { ownSubject } from '../sharing.ts';
import { NONE, type Tree } from '../tree.ts';
import type { VerbUse } from '../use.ts';
import { wordMap, wordSet } from '../word-lists.ts';
import { CONTRACTIONS, PREPOSITIONS, PRONOMINAL_ADVERBS } from './words.ts';

/**
 * Names a PP by case and preposition, as the thesis does: `Dat.mit`, `Akk.auf`, and `Nom.vgl` for *als* and *wie*.
 * Where the preposition takes two cases and no ending shows which, as in *in Betracht*, it names the PP alone: `in`.
 */
export function germanPrepositions(tree: Tree, casesOf: (nominal: number) => number): Rules['preposition'] {
  const { vocabulary, relation } = tree;
  const oneCase = wordMap(
    vocabulary,
    [PREPOSITIONS.accusative, (word) => `Akk.${word}`],
    [PREPOSITIONS.dative, (word) => `Dat.${word}`],
    [PREPOSITIONS.genitive, (word) => `Gen.${word}`],
    ...Object.entries(CONTRACTIONS).map(([word, name]) => [word, () => name] as const),
  );
  const twoCases = wordMap(vocabulary, [
    PREPOSITIONS.either,
    (word) => ({ goal: `Akk.${word}`, place: `Dat.${word}`, open: word }),
  ]);
  const comparatives = wordSet(vocabulary, PREPOSITIONS.comparative);
  const pronominal = wordMap(
    vocabulary,
    ...Object.entries(PRONOMINAL_ADVERBS).map(
      ([rest, name]) => [`da${rest} wo${rest} hier${rest.replace(/^r/, '')}`, () => name] as const,
    ),
  );
  const bis = vocabulary.id('bis');

  /** The accusative or the dative; 0 if no ending shows which. */
  function shownCase(noun: number): number {
    const cases = casesOf(noun) & (IS.accusative | IS.dative);
    if (cases === IS.accusative || cases === IS.dative) return cases;
    // "in den Garten" and "in den Gärten" differ in number alone.
    if (tree.upos[noun] !== UPOS.NOUN || casesOf(noun) !== cases) return 0;
    return tree.is(noun, IS.dative) ? IS.dative : IS.accusative;
  }

  /** A phrase with *als* follows what it describes, unless it opens the clause. */
  function describesObject(phrase: number, { verb, passive }: VerbUse): boolean {
    const object = tree.child(verb, REL.obj);
    if (passive || object === NONE) return passive;
    return (casesOf(phrase) & IS.accusative) !== 0 && (object < phrase || phrase < ownSubject(tree, verb));
  }

  return (word, use) => {
    const asAdverb = pronominal.get(tree.form(word));
    if (asAdverb !== undefined) return asAdverb;
    let marker = relation[word] === REL.advmod ? NONE : tree.child(word, REL.case);
    if (marker === NONE || (relation[word] === REL.advcl && ownSubject(tree, word) !== NONE)) return '';
    // In "bis zum Ende" the second preposition governs the noun.
    if (tree.next[marker] === marker + 1 && relation[marker + 1] === REL.case) marker++;
    // "bis zu 5 kg" is a quantity.
    if (tree.form(marker - 1) === bis && tree.upos[marker + 1] === UPOS.NUM && marker + 1 !== word) return '';
    const preposition = tree.form(marker);
    if (comparatives.has(preposition)) return describesObject(word, use) ? 'Akk.vgl' : 'Nom.vgl';
    const names = twoCases.get(preposition);
    if (names === undefined) return oneCase.get(preposition) ?? pronominal.get(preposition) ?? '';
    const shown = shownCase(word);
    return shown === 0 ? names.open : shown === IS.accusative ? names.goal : names.place;
  };
}
