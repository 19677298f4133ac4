import { sumOf } from '../algebra/sums.ts';
import { addTo, entry } from '../core/maps.ts';
import { MUTABLE, type Mutation, mutated, mutationOf, sharedStart, withoutInfix } from '../parser/lemmas/edits.ts';
import { type FormAndLemma, learnInfixes } from '../parser/training/changes.ts';
import { add, commonestFirst, type WordCounts } from './counts.ts';
import type { Paradigm } from './paradigms.ts';

/** In letters: the most that a lemma loses, the most that a form has in their place, and the least that both keep. */
const LONGEST_LOSS = 4;
const LONGEST_ENDING = 9;
const SHORTEST_STEM = 2;
/** An alternation that fewer stems show is chance. */
const FEWEST_STEMS = 2;
/** One is regular if so many stems show it, and it holds for this share of the lemmas or forms that have its ending. */
const REGULAR_STEMS = 5;
const REGULAR_SHARE = 0.2;
/** It must also hold for this share of its lemmas, unlike a derivation, and leave them all but so many letters. */
const LEAST_PRODUCTIVITY = 0.015;
const LONGEST_REGULAR_LOSS = 3;
/** An ending goes with an infix if it has this share of the forms with infixes. */
const CIRCUMFIX_SHARE = 0.02;
/** A share that depends on the stem's last letter starts from so many words' worth of the share for any letter. */
const SMOOTHING = 2;
const MOST_MUTATIONS = 16;

/** A lemma that a form may belong to. */
export interface Analysis {
  readonly lemma: string;
  /** Of the verbs that end as this lemma does, the share that have such a form. */
  readonly productivity: number;
}

interface Rule {
  readonly lemmaEnding: string;
  readonly productivity: number;
}

const NO_RULES: readonly Rule[] = [];

/** The stems on which one ending of forms alternates with one of lemmas. */
interface EndingPair {
  readonly formEnding: string;
  readonly lemmaEnding: string;
  stems: number;
  /** By the stem's last letter, on which it may depend: English adds a bare *d* only after *e*. */
  readonly byLetter: WordCounts;
}

/** How many of some words have each ending, up to a length. */
function countEndings(words: Iterable<string>, longest: number): WordCounts {
  const endings: WordCounts = new Map();
  for (const word of words) {
    for (let start = Math.max(word.length - longest, 0); start <= word.length; start++)
      add(endings, word.slice(start), 1);
  }
  return endings;
}

/** Of the words that have an ending after this letter, the share that show the alternation. */
function shareOf({ stems, byLetter }: EndingPair, letter: string, ending: string, endings: WordCounts): number {
  const overall = stems / ((endings.get(ending) ?? 0) + SMOOTHING);
  return ((byLetter.get(letter) ?? 0) + SMOOTHING * overall) / ((endings.get(letter + ending) ?? 0) + SMOOTHING);
}

/** For each form, the lemmas that it shares a stem with. A form of a sure lemma is paired with that one alone. */
function pairsByForm(sure: readonly Paradigm[], forms: Iterable<string>): FormAndLemma[][] {
  const owners = new Map<string, string[]>();
  const byStem = new Map<string, string[]>();
  for (const { lemma, forms: own } of sure) {
    addTo(byStem, lemma.slice(0, Math.max(lemma.length - LONGEST_LOSS, (lemma.length + 1) >> 1, SHORTEST_STEM)), lemma);
    for (const form of own.keys()) addTo(owners, form, lemma);
  }
  function sharingStem(form: string): string[] {
    const lemmas: string[] = [];
    for (let stem = SHORTEST_STEM; stem <= form.length; stem++) lemmas.push(...(byStem.get(form.slice(0, stem)) ?? []));
    return lemmas;
  }
  return Array.from(forms, (form) =>
    (owners.get(form) ?? sharingStem(form)).flatMap((lemma): FormAndLemma[] => {
      const stem = sharedStart(form, lemma);
      const isNear = lemma.length - stem <= LONGEST_LOSS && form.length - stem <= LONGEST_ENDING;
      return form !== lemma && isNear && stem >= SHORTEST_STEM ? [[form, lemma]] : [];
    }),
  );
}

function keyOf([form, lemma]: FormAndLemma): string {
  const stem = sharedStart(form, lemma);
  return `${form.slice(stem)} ${lemma.slice(stem)}`;
}

/** Each form votes once, for the commonest alternation that it may show, so that chance likenesses get few votes. */
function learnAlternations(candidates: readonly FormAndLemma[][]): EndingPair[] {
  const support: WordCounts = new Map();
  const keys = candidates.map((pairs) => pairs.map(keyOf));
  for (const own of keys) for (const key of own) add(support, key, 1);
  const alternations = new Map<string, EndingPair>();
  for (const [place, pairs] of candidates.entries()) {
    if (pairs.length === 0) continue;
    const supports = keys[place].map((key) => support.get(key) as number);
    const best = supports.indexOf(Math.max(...supports));
    const [formEnding, lemmaEnding] = keys[place][best].split(' ');
    const alternation = entry(alternations, keys[place][best], () => ({
      formEnding,
      lemmaEnding,
      stems: 0,
      byLetter: new Map(),
    }));
    alternation.stems++;
    add(alternation.byLetter, pairs[best][0].at(-formEnding.length - 1) as string, 1);
  }
  return [...alternations.values()].filter(({ stems }) => stems >= FEWEST_STEMS);
}

/** A form without an infix, and how it had that: German has *ge* first or within, but *zu* only within. */
const uninfixed = (form: string, infixes: readonly string[]): [word: string, infix: string][] =>
  infixes.flatMap((infix) =>
    withoutInfix(form, infix).map((word): [string, string] => [
      word,
      form === infix + word ? `${infix}-` : `-${infix}-`,
    ]),
  );

/** The endings that go with each infix, as in `ge- t`. */
function learnCircumfixes(pairs: readonly FormAndLemma[], infixes: readonly string[]): Set<string> {
  const counts: WordCounts = new Map();
  for (const [form, lemma] of pairs) {
    for (const [word, infix] of uninfixed(form, infixes)) {
      const stem = sharedStart(word, lemma);
      if (stem > sharedStart(form, lemma)) add(counts, `${infix} ${word.slice(stem)}`, 1);
    }
  }
  const least = CIRCUMFIX_SHARE * sumOf([...counts.values()]);
  return new Set([...counts].filter(([, count]) => count >= least).map(([circumfix]) => circumfix));
}

function commonMutations(pairs: readonly FormAndLemma[]): Mutation[] {
  const counts: WordCounts = new Map();
  for (const mutation of pairs.map((pair) => mutationOf(...pair))) if (mutation) add(counts, mutation.join(' '), 1);
  return commonestFirst(counts)
    .filter(([, count]) => count >= REGULAR_STEMS)
    .slice(0, MOST_MUTATIONS)
    .map(([mutation]) => mutation.split(' ') as [string, string]);
}

/** How forms differ from their lemmas, learned from the forms of a corpus that share a stem with a sure lemma. */
export class Alternations {
  readonly #byFormEnding = new Map<string, EndingPair[]>();
  readonly #rules = new Map<string, readonly Rule[]>();
  readonly #lemmaEndings: WordCounts;
  readonly #formEndings: WordCounts;
  readonly #infixes: readonly string[];
  readonly #circumfixes: ReadonlySet<string>;
  readonly #mutations: readonly Mutation[];

  constructor(sure: readonly Paradigm[], forms: readonly string[]) {
    this.#lemmaEndings = countEndings(
      sure.map(({ lemma }) => lemma),
      LONGEST_LOSS + 1,
    );
    this.#formEndings = countEndings(forms, LONGEST_ENDING + 1);
    for (const alternation of learnAlternations(pairsByForm(sure, forms)))
      addTo(this.#byFormEnding, alternation.formEnding, alternation);
    const pairs = sure.flatMap(({ lemma, forms: own }) =>
      Array.from(own.keys(), (form): FormAndLemma => [form, lemma]),
    );
    this.#infixes = learnInfixes(pairs).map(([infix]) => infix);
    this.#circumfixes = learnCircumfixes(pairs, this.#infixes);
    this.#mutations = commonMutations(pairs);
  }

  /** Whether any sure lemma ends in the same two letters. */
  endsLikeLemma(word: string): boolean {
    return this.#lemmaEndings.has(word.slice(-2));
  }

  /** The regular alternations of an ending after a letter. Few are ever asked about, so each is worked out then. */
  #regularAfter(letter: string, formEnding: string): readonly Rule[] {
    const alternations = this.#byFormEnding.get(formEnding);
    if (!alternations) return NO_RULES;
    return entry(this.#rules, letter + formEnding, () =>
      alternations.flatMap((alternation) => {
        const { lemmaEnding, stems } = alternation;
        if (stems < REGULAR_STEMS || lemmaEnding.length > LONGEST_REGULAR_LOSS) return [];
        const productivity = shareOf(alternation, letter, lemmaEnding, this.#lemmaEndings);
        const precision = shareOf(alternation, letter, formEnding, this.#formEndings);
        const isRegular = productivity >= LEAST_PRODUCTIVITY && Math.max(productivity, precision) >= REGULAR_SHARE;
        return isRegular ? { lemmaEnding, productivity } : [];
      }),
    );
  }

  /** Visits each way to cut a form into a stem and an ending, with and without an infix. */
  #cut(form: string, visit: (stem: string, ending: string, hasInfix: boolean) => void): void {
    for (const [word, infix] of [[form, ''], ...uninfixed(form, this.#infixes)]) {
      for (let stem = Math.max(word.length - LONGEST_ENDING, SHORTEST_STEM); stem <= word.length; stem++) {
        const ending = word.slice(stem);
        if (infix === '' || this.#circumfixes.has(`${infix} ${ending}`))
          visit(word.slice(0, stem), ending, infix !== '');
      }
    }
  }

  /** The words that `isLemma` accepts and that a form comes from regularly. It may be its own lemma. */
  analyses(form: string, isLemma: (word: string) => boolean): Analysis[] {
    const found: Analysis[] = [];
    this.#cut(form, (stem, ending, hasInfix) => {
      if (ending === '' && isLemma(stem)) found.push({ lemma: stem, productivity: hasInfix ? REGULAR_SHARE : 1 });
      for (const { lemmaEnding, productivity } of this.#regularAfter(stem[stem.length - 1], ending))
        if (isLemma(stem + lemmaEnding)) found.push({ lemma: stem + lemmaEnding, productivity });
    });
    return found;
  }

  /** Those that it may come from by a rare alternation, or by a change within the stem: *acheter* for *achète*. */
  irregularLemmas(form: string, isLemma: (word: string) => boolean): string[] {
    const found = this.#mutations
      .flatMap((mutation) => mutated(form, mutation) ?? [])
      .flatMap((word) => this.analyses(word, isLemma).map(({ lemma }) => lemma));
    this.#cut(form, (stem, ending) => {
      for (const { lemmaEnding } of this.#byFormEnding.get(ending) ?? [])
        if (isLemma(stem + lemmaEnding)) found.push(stem + lemmaEnding);
    });
    return found;
  }

  /** Whether two words differ in just one letter, within them, and of a kind that stems change: mostly vowels. */
  areMutants(word: string, other: string): boolean {
    const at = sharedStart(word, other);
    const isMutable = (letter: string): boolean => this.#mutations.some((mutation) => mutation.includes(letter));
    return (
      at > 0 &&
      at >= word.length - MUTABLE &&
      word.slice(at + 1) === other.slice(at + 1) &&
      isMutable(word[at]) &&
      isMutable(other[at])
    );
  }
}
