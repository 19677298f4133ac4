import { UPOS } from '../../corpus/sentence.ts';
import { mix } from '../hashing.ts';
import type { Ending, Mutation } from './edits.ts';

/** The treebank's forms of one inflection. */
export interface InflectionForms {
  readonly inflection: string;
  /** Their keys, reversed and sorted. None if nearly all are their own lemmas. */
  readonly forms: readonly string[];
  /** For each form, a place in the lexicon's `lemmas`, and one in its `endings`. */
  readonly lemmas: Int32Array;
  readonly endings: Int32Array;
  /** What its lemmas lack in the middle, with the odds that a form which holds it loses it. */
  readonly infixes: readonly (readonly [infix: string, odds: number])[];
  readonly mutations: readonly Mutation[];
  readonly commonEndings: readonly Ending[];
  /** What forms with a mutation add to their stems. */
  readonly mutatedEndings: readonly Ending[];
  /** The mean step from a form's vector to its lemma's. */
  readonly toLemma: Float32Array;
  readonly keepsCapital: boolean;
}

export interface FormLexicon {
  readonly paradigms: readonly InflectionForms[];
  readonly endings: readonly Ending[];
  readonly lemmas: readonly string[];
  /** The keys of those that are verbs. */
  readonly verbs: readonly string[];
  /** The `entryHash` of each lemma. */
  readonly lemmaHashes: Int32Array;
  /** The `entryHash` of each form, and the place of its usual lemma whatever its inflection. */
  readonly formHashes: Int32Array;
  readonly formLemmas: Int32Array;
  /** The keys of irregular verb forms that came with the treebank, and of their lemmas. */
  readonly irregular: readonly (readonly [form: string, lemma: string])[];
}

/** Auxiliaries are entered as verbs, since most are verbs too. */
export const entryHash = (upos: number, keyHash: number): number => mix(upos === UPOS.AUX ? UPOS.VERB : upos, keyHash);

/** Numbers, marks and addresses are their own lemmas. */
export const isInflected = (form: string): boolean => form.length <= 40 && /\p{L}/u.test(form) && !/\p{N}/u.test(form);
