// How the forms of one inflection differ from their lemmas, apart from their endings.
import { hashText } from '../hashing.ts';
import { endingOf, mutated, mutationOf, sharedStart, withoutInfix } from '../lemmas/edits.ts';
import type { InflectionForms } from '../lemmas/lexicon.ts';
import { VECTOR_WIDTH } from '../network/encoder.ts';
import type { WordVectors } from '../word-vectors.ts';
import { Counter, commonest } from './counts.ts';

/** An infix is lost by so many forms at least, and by this share of those that hold it. */
const FEWEST_LOSSES = 8;
const LEAST_LOSING = 0.25;
/** Where fewer of the forms mutate, they are taken for slips. */
const LEAST_MUTATING = 0.015;
const MOST_MUTATIONS = 24;
const MOST_MUTATED_ENDINGS = 4;

/** The keys of a form and its lemma. */
export type FormAndLemma = readonly [form: string, lemma: string];

/** The form without one of the infixes, if that brings it nearer its lemma. */
export function withoutInfixes(
  [form, lemma]: FormAndLemma,
  infixes: readonly string[],
): [form: string, infix?: string] {
  const stem = sharedStart(form, lemma);
  for (const infix of infixes) {
    const shorter = withoutInfix(form, infix).find((other) => sharedStart(other, lemma) > stem);
    if (shorter && form.length - stem > infix.length + 2) return [shorter, infix];
  }
  return [form];
}

/** The two or three letters, if any, whose loss brings a form nearer its lemma. */
export function lostInfix([form, lemma]: FormAndLemma): string | undefined {
  const stem = sharedStart(form, lemma);
  return withoutInfixes([form, lemma], [2, 3].map((size) => form.slice(stem, stem + size)).filter(Boolean))[1];
}

export function learnInfixes(pairs: readonly FormAndLemma[]): InflectionForms['infixes'] {
  const losses = new Counter<string>();
  for (const infix of pairs.map(lostInfix)) {
    if (infix) losses.add(infix);
  }
  return losses.ranked(FEWEST_LOSSES).flatMap((infix) => {
    const lost = losses.of(infix);
    const kept = pairs.filter(([form]) => form.slice(0, -3).includes(infix)).length - lost;
    return lost >= LEAST_LOSING * (lost + kept) ? [[infix, lost / Math.max(kept, 1)] as const] : [];
  });
}

export function learnMutations(pairs: readonly FormAndLemma[]): Pick<InflectionForms, 'mutations' | 'mutatedEndings'> {
  const changes = pairs.flatMap(([form, lemma]) => {
    const mutation = mutationOf(form, lemma);
    const changed = mutation && mutated(form, mutation);
    return changed ? [{ mutation, ending: endingOf(changed, lemma) }] : [];
  });
  const trusted = changes.length < LEAST_MUTATING * pairs.length ? [] : changes;
  return {
    mutations: commonest(
      trusted.map(({ mutation }) => mutation),
      MOST_MUTATIONS,
    ),
    mutatedEndings: commonest(
      trusted.map(({ ending }) => ending),
      MOST_MUTATED_ENDINGS,
    ),
  };
}

export function meanStep(pairs: readonly FormAndLemma[], vectors: WordVectors): Float32Array {
  const sum = new Float32Array(VECTOR_WIDTH);
  let count = 0;
  for (const pair of pairs) {
    const [form, lemma] = pair.map((key) => vectors.of(hashText(key)));
    if (!form || !lemma) continue;
    count++;
    for (let i = 0; i < VECTOR_WIDTH; i++) sum[i] += lemma[i] - form[i];
  }
  return sum.map((value) => value / (count + 1));
}
