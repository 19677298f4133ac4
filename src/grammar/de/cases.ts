import { ByType } from '../../corpus/by-type.ts';
import { UPOS } from '../../corpus/sentence.ts';
import { IS } from '../morphology.ts';
import { REL } from '../relations.ts';
import { NONE, type Tree } from '../tree.ts';
import { wordMap } from '../word-lists.ts';

const { nominative, accusative, dative, genitive } = IS;
const ANY_CASE = nominative | accusative | dative | genitive;

const DETERMINER = /^(?:k?ein|[mds]ein|ihr|unse?r|eue?r|dies|jen|jed|welch|manch|solch|all)(e[mnrs]?)?$/;
/** Before a noun, these have no ending in the masculine nominative: *ein Mann*, *einer Frau*. */
const OBLIQUE_ER = /^(?:k?ein|[mds]ein|ihr|unse?r|eur)er$/;

const CASES_OF_ENDING: Readonly<Record<string, number>> = {
  '': nominative | accusative,
  e: nominative | accusative,
  em: dative,
  en: accusative | dative,
  er: nominative | dative | genitive,
  es: nominative | accusative | genitive,
};

const ARTICLE_ENDINGS = new Map(Object.entries({ der: 'er', die: 'e', das: 'e', dem: 'em', den: 'en' }));

/** An adjective with no determiner before it has the determiner's endings, save that *-en* is also a genitive. */
function casesOfAdjective(form: string): number {
  const ending = /e[mnrs]?$/.exec(form)?.[0];
  return ending === undefined ? ANY_CASE : CASES_OF_ENDING[ending] | (ending === 'en' ? genitive : 0);
}

function casesOfDeterminer(form: string): number {
  if (form === 'des' || form === 'eines') return genitive;
  if (form === 'einen') return accusative;
  if (form.endsWith('em')) return dative;
  const match = DETERMINER.exec(form);
  const ending = ARTICLE_ENDINGS.get(form) ?? (match === null ? undefined : (match[1] ?? ''));
  return ending === undefined ? ANY_CASE : CASES_OF_ENDING[ending];
}

/**
 * The cases that a phrase's own forms allow, as bits of `IS`. A tagger guesses one case even for *die Frau*, and is
 * sometimes wrong even for *dem Mann*; endings are never wrong, and leave the rest to the phrase's function.
 */
export function possibleCases(tree: Tree): (nominal: number) => number {
  const { vocabulary } = tree;
  const determiners = new ByType(vocabulary, casesOfDeterminer);
  const hasDativePluralEnding = new ByType(vocabulary, (form) => Number(/[ns]$/.test(form)));
  const isMasculine = new ByType(vocabulary, (feats) => Number(feats.includes('Gender=Masc')));
  const lacksDativeEnding = new ByType(vocabulary, (form) => Number(/e[lr]?$/.test(form)));
  const isOblique = new ByType(vocabulary, (form) => Number(OBLIQUE_ER.test(form)));
  const adjectives = new ByType(vocabulary, casesOfAdjective);
  const pronouns = wordMap(
    vocabulary,
    ['ich du er wir man wer', () => nominative],
    ['mich dich ihn wen den', () => accusative],
    ['mir dir ihm ihnen wem denen jemandem niemandem', () => dative],
    ["es 's sie was etwas nichts dies alles", () => nominative | accusative],
    ['uns euch sich', () => accusative | dative],
    ['ihr', () => nominative | dative],
  );

  const isSubject = (word: number): boolean =>
    tree.relation[word] === REL.nsubj || tree.relation[word] === REL['nsubj:pass'];

  return (nominal) => {
    const form = tree.form(nominal);
    if (tree.upos[nominal] === UPOS.PRON || tree.upos[nominal] === UPOS.DET) {
      return pronouns.get(form) ?? determiners.of(form);
    }
    if (tree.upos[nominal] === UPOS.ADJ && adjectives.of(form) === dative) return dative;
    for (let word = tree.first[nominal]; word !== NONE && word < nominal; word = tree.next[word]) {
      const relation = tree.relation[word];
      let cases = ANY_CASE;
      if (relation === REL.det || relation === REL['det:poss']) cases = determiners.of(tree.form(word));
      else if (relation === REL.amod && tree.upos[word - 1] !== UPOS.DET && !tree.isCapitalised(word))
        cases = adjectives.of(tree.form(word));
      if (cases === ANY_CASE) continue;
      const isPlural = tree.is(nominal, IS.plural);
      if (cases === CASES_OF_ENDING.er && isPlural) return genitive;
      // In "wenn einer Lärm macht" the parser may take the subject for a determiner.
      if (isOblique.of(tree.form(word)) === 1 && !isSubject(nominal)) return dative | genitive;
      if (cases !== CASES_OF_ENDING.en) return cases;
      // "den" is the accusative singular or the dative plural.
      if (form === tree.lemma(nominal) && isMasculine.of(tree.sentence.feats[nominal]) === 1) return accusative;
      if (isPlural && (hasDativePluralEnding.of(form) === 1 || tree.upos[nominal] === UPOS.PROPN)) return dative;
      return hasDativePluralEnding.of(form) === 1 ? cases : accusative;
    }
    const isPluralNoun = tree.upos[nominal] === UPOS.NOUN && tree.is(nominal, IS.plural);
    return isPluralNoun && lacksDativeEnding.of(form) === 1 ? ANY_CASE & ~dative : ANY_CASE;
  };
}
