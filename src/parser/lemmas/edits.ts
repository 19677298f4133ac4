import type { Tag } from '../network/tagger.ts';

/** Takes some characters off the end of a form, and puts others on. */
export type Ending = readonly [strip: number, add: string];
/** A change within a stem, such as the one from "sang" to "sing". */
export type Mutation = readonly [from: string, to: string];

/** A mutation lies among so many of a stem's last letters. */
export const MUTABLE = 5;

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

export function endingOf(form: string, lemma: string): Ending {
  const stem = sharedStart(form, lemma);
  return [form.length - stem, lemma.slice(stem)];
}

/** The one or two letters by which a form leaves its lemma, if the two then meet again. */
export function mutationOf(form: string, lemma: string): Mutation | undefined {
  const at = sharedStart(form, lemma);
  const [from, to] =
    [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
    ].find(([from, to]) => at + from < form.length && form[at + from] === lemma[at + to]) ?? [];
  return at > 0 && from && to ? [form.slice(at, at + from), lemma.slice(at, at + to)] : undefined;
}

export function mutated(stem: string, [from, to]: Mutation): string | undefined {
  const at = stem.lastIndexOf(from, stem.length - from.length - 1);
  return at > 0 && at >= stem.length - MUTABLE ? stem.slice(0, at) + to + stem.slice(at + from.length) : undefined;
}

/** The stem without each occurrence of an infix in turn, such as the "ge" of "angefangen". */
export function withoutInfix(stem: string, infix: string): string[] {
  const stems: string[] = [];
  for (let at = stem.indexOf(infix); at >= 0 && at + infix.length < stem.length; at = stem.indexOf(infix, at + 1)) {
    stems.push(stem.slice(0, at) + stem.slice(at + infix.length));
  }
  return stems;
}

/** Tags whose words become lemmas in the same ways share this name. */
export function inflectionOf({ upos, xpos, feats }: Tag): string {
  const [feature = ''] = /VerbForm=\w+/.exec(feats) ?? /Number=\w+/.exec(feats) ?? [];
  return `${upos} ${xpos} ${feature}`;
}

/** Sorting by this puts forms that end alike side by side. */
export function reversed(key: string): string {
  const units: number[] = [];
  for (let i = key.length - 1; i >= 0; i--) units.push(key.charCodeAt(i));
  return String.fromCharCode(...units);
}
