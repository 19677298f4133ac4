import { entry } from '../core/maps.ts';
import { add, byName, commonestFirst, type WordCounts } from './counts.ts';
import type { FormCount } from './evidence.ts';

/** An inflection is one that the language cites verbs in if this share of its forms are their own lemmas. */
const CITING_SHARE = 0.4;

/** The forms that were counted under one lemma. */
export interface Paradigm {
  readonly lemma: string;
  readonly forms: WordCounts;
  uses: number;
}

export const emptyParadigm = (lemma: string): Paradigm => ({ lemma, forms: new Map(), uses: 0 });

export function addForm(paradigm: Paradigm, form: string, count: number): void {
  add(paradigm.forms, form, count);
  paradigm.uses += count;
}

/** *Give* and ` up` of *give up*. A verb and its phrasal verbs are judged as one. */
export function splitPhrase(phrase: string): [head: string, rest: string] {
  const space = phrase.indexOf(' ');
  return space < 0 ? [phrase, ''] : [phrase.slice(0, space), phrase.slice(space)];
}

type VerbForm = Pick<FormCount, 'verb' | 'form'>;

/** The particle of a form such as `fängt an`, if its verb is written with that in front. */
export function prefixOf({ verb, form }: VerbForm): string {
  const particle = splitPhrase(form)[1].slice(1);
  return !verb.includes(' ') && verb.startsWith(particle) ? particle : '';
}

/** A form as one word, in the shape of its lemma: *gave* for *gave up*, and *anfängt* for *fängt an*. */
export const joinedForm = (row: VerbForm): string => prefixOf(row) + splitPhrase(row.form)[0];

/** By lemma, in the order of their names and with their forms in order, whatever the order of the rows. */
export function paradigmsOf(rows: readonly FormCount[]): Map<string, Paradigm> {
  const paradigms = new Map<string, Paradigm>();
  for (const row of rows)
    addForm(entry(paradigms, splitPhrase(row.verb)[0], emptyParadigm), joinedForm(row), row.count);
  return new Map(
    [...paradigms.values()]
      .sort((a, b) => byName(a.lemma, b.lemma))
      .map((paradigm) => [paradigm.lemma, { ...paradigm, forms: new Map(commonestFirst(paradigm.forms)) }]),
  );
}

/** How often each form occurs in an inflection that verbs are cited in, such as the infinitive. */
export function citationCounts(rows: readonly FormCount[]): WordCounts {
  const all: WordCounts = new Map();
  const own: WordCounts = new Map();
  for (const row of rows) {
    add(all, row.inflection, row.count);
    if (joinedForm(row) === splitPhrase(row.verb)[0]) add(own, row.inflection, row.count);
  }
  const cited: WordCounts = new Map();
  for (const row of rows) {
    if ((own.get(row.inflection) ?? 0) >= CITING_SHARE * (all.get(row.inflection) ?? 0))
      add(cited, joinedForm(row), row.count);
  }
  return cited;
}

/** Verbs with 1 use, up to 3, up to 7, up to 15, and all with more. */
export const bandOf = (uses: number): number => Math.min(Math.floor(Math.log2(uses)), 4);
