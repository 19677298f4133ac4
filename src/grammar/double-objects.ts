import { sumOf } from '../algebra/sums.ts';
import { addTo, entry } from '../core/maps.ts';
import type { Role } from './facts.ts';

export const DOUBLE = 'nad';
export const TRANSITIVE = 'na';
export const PREDICATIVE = 'nak';

/** Marks an English double object of the clearest shape. It is evidence about the parse, and no trait of the verb. */
export const CLEAR_DOUBLE = 'double:clear';

/** What was counted of a verb: its uses, those with a predicative, its double objects, and the clear ones among those. */
export interface DoubleEvidence {
  readonly verb: string;
  readonly uses: number;
  readonly predicatives: number;
  readonly doubles: number;
  readonly clear: number;
}

/** With fewer clear double objects than this, as in under two million words, a corpus shows too little. */
const LEAST_CLEAR = 500;
/** The least part of the corpus's rate of clear ones that a verb must reach, among its uses and its double objects. */
const AMONG_USES = 2 / 3;
const AMONG_DOUBLES = 1 / 2;
/** *Award* and *fine* are mostly passive, so a few clear ones will do where the frame is this common. */
const COMMON = { share: 0.04, clear: 3 };

/** *Voted it the best* has the clearest shape too, so a few such prove less of a verb with many predicatives. */
const PREDICATING = { perDouble: 1 / 2, clear: 30 };

type Counts = Omit<DoubleEvidence, 'verb'>;

function total(verbs: readonly Counts[]): Counts {
  const sum = (field: keyof Counts): number => sumOf(verbs.map((verb) => verb[field]));
  return { uses: sum('uses'), predicatives: sum('predicatives'), doubles: sum('doubles'), clear: sum('clear') };
}

function takesTwoObjects({ uses, predicatives, doubles, clear }: Counts, corpus: Counts): boolean {
  // One more than was seen gives a rare verb the benefit of the doubt.
  const share = (clear + 1) / corpus.clear;
  const amongUses = share / (uses / corpus.uses);
  const amongDoubles = share / (doubles / corpus.doubles);
  if (amongUses < AMONG_USES) return false;
  if (clear < PREDICATING.clear && predicatives > PREDICATING.perDouble * doubles) return amongDoubles >= 1;
  return amongDoubles >= AMONG_DOUBLES || (doubles >= COMMON.share * uses && clear >= COMMON.clear);
}

/**
 * The verbs whose double objects are a parser's slips. Rates are set against the corpus's own, since genres differ in
 * their pronouns. Verbs that `lemmaOf` gives one lemma are judged together.
 */
export function falseDoubles(
  verbs: readonly DoubleEvidence[],
  lemmaOf: (verb: string) => string | undefined,
): string[] {
  const corpus = total(verbs);
  if (corpus.clear < LEAST_CLEAR) return [];
  const byLemma = new Map<string, DoubleEvidence[]>();
  for (const verb of verbs) addTo(byLemma, lemmaOf(verb.verb) ?? verb.verb, verb);
  return [...byLemma.values()]
    .flatMap((parts) => (takesTwoObjects(total(parts), corpus) ? [] : parts))
    .flatMap(({ verb, doubles }) => (doubles > 0 ? verb : []));
}

/** What a slot or marker is called once its use is judged, or nothing if it goes. The first object is the one that stays. */
export function judgedSlot(slot: string, isFalseDouble: boolean): string | undefined {
  if (slot === CLEAR_DOUBLE || (isFalseDouble && slot === 'object')) return undefined;
  return isFalseDouble && slot === 'indirect' ? 'object' : slot;
}

/** Numbers the roles that counts go to, as they are met. `hasSlips` says that the verb's double objects are false. */
export function judgedRoles(stored: readonly Role[]): {
  roles: readonly Role[];
  idOf(role: number, hasSlips: boolean): number | undefined;
} {
  const roles: Role[] = [];
  const ids = new Map<string, number>();
  const known: number[] = [];
  return {
    roles,
    idOf(role, hasSlips) {
      const isFalseDouble = hasSlips && stored[role].frame === DOUBLE;
      const slot = judgedSlot(stored[role].slot, isFalseDouble);
      if (slot === undefined) return undefined;
      const key = role + (isFalseDouble ? stored.length : 0);
      if (known[key] === undefined) {
        const judged = { ...stored[role], slot, ...(isFalseDouble && { frame: TRANSITIVE }) };
        known[key] = entry(ids, JSON.stringify(judged), () => roles.push(judged) - 1);
      }
      return known[key];
    },
  };
}
