import { distance } from 'fastest-levenshtein';
import { type Ending, mutated, reversed, sharedStart, withoutInfix } from './edits.ts';
import type { InflectionForms } from './lexicon.ts';

/** Forms consulted on each side of an unknown one. */
const NEIGHBOURS = 16;
/** Nor is one consulted that shares so many letters fewer than another. */
const FURTHEST = 2;
/** A neighbour's vote grows with each letter that it shares. */
const VOTES = Array.from({ length: 128 }, (_, shared) => 8 ** Math.min(shared, 8));
/** The share of the votes that a guess has without any. */
const GUESS_SHARE = 0.02;
/** That of one which takes off letters that no verb of the treebank loses. */
const UNSEEN_SHARE = 0.004;
/** And that of a lemma which is merely one edit away. With two it has the square of this. */
const NEAR_SHARE = 0.005;
/** To replace more letters, unseen, would be to guess at another word. */
const LONGEST_GUESS = 3;
/** Longer forms are regular, or end in an irregular one. */
const LONGEST_IRREGULAR = 6;

/** A lemma's key, with how much the shape of the form speaks for it. */
export type Candidate = readonly [lemma: string, share: number];

/** Whether the first letter that an ending takes off a reversed form is a copy of the stem's last, as in *stopped*. */
const undoubles = (backwards: string, [strip]: Ending): boolean =>
  strip > 0 && backwards[strip - 1] === backwards[strip];

/** What an ending does to a reversed form: the letters that it takes off, with `=` for a doubled one, and what it adds. */
export function changeOf(backwards: string, ending: Ending): string {
  const [strip, add] = ending;
  return `${undoubles(backwards, ending) ? `${backwards.slice(0, strip - 1)}=` : backwards.slice(0, strip)} ${add}`;
}

/** The endings of the forms that end most like one, each with the root of its share of their votes. */
export function votedEndings(
  backwards: string,
  place: number,
  { forms, endings: places }: Pick<InflectionForms, 'forms' | 'endings'>,
  endings: readonly Ending[],
): [Ending, number][] {
  const votes = new Map<Ending, number>();
  let total = 0;
  let nearest = 0;
  for (const step of [-1, 1]) {
    const first = step < 0 ? place - 1 : place;
    for (let other = first; Math.abs(other - first) < NEIGHBOURS && other >= 0 && other < forms.length; other += step) {
      const shared = sharedStart(backwards, forms[other]);
      if (shared < nearest - FURTHEST) break;
      const ending = endings[places[other]];
      if (ending[0] > shared || ending[0] === backwards.length) continue;
      if (undoubles(forms[other], ending) && !undoubles(backwards, ending)) continue;
      nearest = Math.max(nearest, shared);
      votes.set(ending, (votes.get(ending) ?? 0) + VOTES[shared]);
      total += VOTES[shared];
    }
  }
  return [...votes].map(([ending, vote]) => [ending, Math.sqrt(vote / total)]);
}

export function candidatesBy(
  endings: readonly (readonly [Ending, number])[],
  key: string,
  { infixes }: InflectionForms,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [[strip, add], share] of endings) {
    const stem = key.slice(0, key.length - strip);
    candidates.push([stem + add, share]);
    for (const [infix, odds] of infixes) {
      for (const shorter of withoutInfix(stem, infix)) candidates.push([shorter + add, share * odds]);
    }
  }
  return candidates;
}

/** Guesses at a form that its neighbours may mislead about. Most are no word at all. */
export function guessedCandidates(key: string, paradigm: InflectionForms, changes: ReadonlySet<string>): Candidate[] {
  const backwards = reversed(key);
  const weak = (endings: readonly Ending[]): [Ending, number][] =>
    endings
      .filter(([strip, add]) => strip + 1 < key.length && (add === '' || strip <= LONGEST_GUESS))
      .map((ending) => [
        ending,
        ending[0] === 0 || changes.has(changeOf(backwards, ending)) ? GUESS_SHARE : UNSEEN_SHARE,
      ]);
  const mutatedForms = paradigm.mutations.flatMap((mutation) => mutated(key, mutation) ?? []);
  return [
    ...candidatesBy(weak(paradigm.commonEndings), key, paradigm),
    ...[key, ...mutatedForms].flatMap((form) => candidatesBy(weak(paradigm.mutatedEndings), form, paradigm)),
  ];
}

/** For a form that ends in a listed one, as "overslept" does. */
export function prefixedCandidates(key: string, irregular: ReadonlyMap<string, string>): Candidate[] {
  const candidates: Candidate[] = [];
  for (let prefix = 2; prefix + 3 <= key.length; prefix++) {
    const lemma = irregular.get(key.slice(prefix));
    if (lemma) candidates.push([key.slice(0, prefix) + lemma, 1]);
  }
  return candidates;
}

/** For irregular forms whose change the treebank never shows, such as "fled". */
export function nearCandidates(key: string, lemmas: readonly string[]): Candidate[] {
  if (key.length > LONGEST_IRREGULAR) return [];
  const near = lemmas.filter((lemma) => Math.abs(lemma.length - key.length) <= 2 && distance(key, lemma) <= 2);
  return near.map((lemma) => [lemma, NEAR_SHARE ** Math.max(distance(key, lemma), 1)]);
}

/** The form's lemma under other tags. One that starts otherwise has lost what this inflection may not add. */
export const usualCandidate = (key: string, lemma: string): Candidate => [lemma, key[0] === lemma[0] ? 1 : NEAR_SHARE];
