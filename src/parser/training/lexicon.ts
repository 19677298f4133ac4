import { UPOS } from '../../corpus/sentence.ts';
import type { TreebankWord } from '../../corpus/treebank.ts';
import { hashText } from '../hashing.ts';
import { type Ending, endingOf, inflectionOf, reversed } from '../lemmas/edits.ts';
import { entryHash, type FormLexicon, type InflectionForms, isInflected } from '../lemmas/lexicon.ts';
import { casingOf, keyOf } from '../text/word-key.ts';
import { cosine, type WordVectors } from '../word-vectors.ts';
import { type FormAndLemma, learnInfixes, learnMutations, lostInfix, meanStep, withoutInfixes } from './changes.ts';
import { Counter, CountsBy, commonest, placeIn } from './counts.ts';

/** An inflection with fewer changed words than this is taken to have none. */
const LEAST_CHANGING = 0.02;
/** A form that is given as its own lemma is doubted if its vector points so far against the step to a lemma. */
const UNLIKE_A_LEMMA = -0.3;
/** Enough to show whether an inflection has an infix. */
const MANY_FORMS = 1000;
const COMMON_ENDINGS = 6;
/** Where so many of the verbs' lemmas end in one letter, those that end in a letter this rare are slips. */
const DOMINANT = 0.8;
const STRAY = 0.05;

interface FormEntry {
  readonly upos: number;
  readonly form: string;
  readonly lemma: string;
  readonly pair: FormAndLemma;
}

const lemmaHashOf = ({ upos, pair }: FormEntry): number => entryHash(upos, hashText(pair[1]));
const changes = ({ pair }: FormEntry): boolean => pair[0] !== pair[1];
const distinctPairs = (entries: readonly FormEntry[]): FormAndLemma[] => [...new Map(entries.map(({ pair }) => pair))];

function entriesByInflection(words: readonly TreebankWord[]): Map<string, FormEntry[]> {
  const groups = new Map<string, FormEntry[]>();
  for (const { form, lemma, upos, xpos, feats } of words) {
    if (!isInflected(form) || !isInflected(lemma) || lemma.includes('|')) continue;
    const inflection = inflectionOf({ upos: UPOS[upos], xpos, feats });
    const group = groups.get(inflection) ?? [];
    group.push({ upos: UPOS[upos], form, lemma: lemma.normalize('NFC'), pair: [keyOf(form), keyOf(lemma)] });
    groups.set(inflection, group);
  }
  return groups;
}

function withoutStrayVerbs(words: readonly TreebankWord[]): readonly TreebankWord[] {
  const isVerb = ({ upos }: TreebankWord): boolean => upos === 'VERB' || upos === 'AUX';
  const verbs = new Set(words.filter(isVerb).map(({ lemma }) => lemma));
  const lastLetters = new Counter<string>();
  for (const verb of verbs) lastLetters.add(verb.slice(-1), 1 / verbs.size);
  if (lastLetters.ranked(DOMINANT).length === 0) return words;
  return words.filter((word) => !isVerb(word) || lastLetters.of(word.lemma.slice(-1)) >= STRAY);
}

/** Many treebanks' lemmas came from a program. Those that the rest of it or the raw corpus belies are left out. */
function credible(entries: readonly FormEntry[], vectors: WordVectors): FormEntry[] {
  const pairs = distinctPairs(entries);
  const step = meanStep(pairs, vectors);
  const mostChange = 2 * pairs.filter(([form, lemma]) => form !== lemma).length > pairs.length;
  const losesNoInfix = pairs.length >= MANY_FORMS && learnInfixes(pairs).length === 0;
  return entries.filter((entry) => {
    if (losesNoInfix && lostInfix(entry.pair)) return false;
    const [form, lemma] = entry.pair.map((key) => vectors.of(hashText(key)));
    if (!form) return true;
    return changes(entry) ? lemma !== undefined : !mostChange || cosine(form, step) > UNLIKE_A_LEMMA;
  });
}

export function learnLexicon(
  words: readonly TreebankWord[],
  vectors: WordVectors,
  irregular: readonly (readonly string[])[] = [],
): FormLexicon {
  const groups = [...entriesByInflection(withoutStrayVerbs(words))].map(
    ([name, entries]) => [name, credible(entries, vectors)] as const,
  );
  const spellings = new CountsBy<number, string>();
  const lemmasOfForms = new CountsBy<number, number>();
  for (const entry of groups.flatMap(([, entries]) => entries)) {
    spellings.add(lemmaHashOf(entry), entry.lemma);
    lemmasOfForms.add(entryHash(entry.upos, hashText(entry.pair[0])), lemmaHashOf(entry));
  }
  for (const [lemma] of irregular) spellings.add(entryHash(UPOS.VERB, hashText(keyOf(lemma))), lemma.normalize('NFC'));
  const lemmas = spellings.usual().map(([, lemma]) => lemma);
  const lemmaPlaces = new Map([...spellings.keys()].map((hash, place) => [hash, place]));
  const endingPlaces = new Map<string, number>();

  const paradigms = groups.map(([inflection, entries]): InflectionForms => {
    const counts = new CountsBy<string, number>();
    const listed = entries.filter(changes).length >= LEAST_CHANGING * entries.length ? entries : [];
    for (const entry of listed) counts.add(reversed(entry.pair[0]), placeIn(lemmaPlaces, lemmaHashOf(entry)));
    const sorted = counts.usual().sort(([a], [b]) => (a < b ? -1 : 1));
    const pairs = sorted.map(([backwards, lemma]): FormAndLemma => [reversed(backwards), keyOf(lemmas[lemma])]);
    const infixes = learnInfixes(pairs);
    const plain = pairs.map(
      (pair): FormAndLemma => [
        withoutInfixes(
          pair,
          infixes.map(([infix]) => infix),
        )[0],
        pair[1],
      ],
    );
    const capitalised = entries.filter(({ form }) => casingOf(form) > 0);
    return {
      inflection,
      forms: sorted.map(([backwards]) => backwards),
      lemmas: Int32Array.from(sorted, ([, lemma]) => lemma),
      endings: Int32Array.from(plain, (pair) => placeIn(endingPlaces, JSON.stringify(endingOf(...pair)))),
      infixes,
      commonEndings: commonest(
        plain.map((pair) => endingOf(...pair)),
        COMMON_ENDINGS,
      ),
      ...learnMutations(plain),
      toLemma: meanStep(pairs, vectors),
      keepsCapital: 2 * capitalised.filter(({ lemma }) => casingOf(lemma) > 0).length > capitalised.length,
    };
  });
  return {
    paradigms,
    endings: [...endingPlaces.keys()].map((ending): Ending => JSON.parse(ending)),
    lemmas,
    irregular: irregular.flatMap(([lemma, ...forms]) => forms.map((form) => [keyOf(form), keyOf(lemma)] as const)),
    verbs: [...new Set(lemmas.map(keyOf))].filter((key) => spellings.has(entryHash(UPOS.VERB, hashText(key)))),
    lemmaHashes: Int32Array.from(spellings.keys()),
    formHashes: Int32Array.from(lemmasOfForms.keys()),
    formLemmas: Int32Array.from(lemmasOfForms.usual(), ([, hash]) => placeIn(lemmaPlaces, hash)),
  };
}
