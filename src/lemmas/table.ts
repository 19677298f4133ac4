import { addTo } from '../core/maps.ts';
import { add, byName, commonestFirst, type WordCounts } from './counts.ts';
import type { StoredVerbs } from './evidence.ts';
import { type Fates, judgementOf } from './fates.ts';
import type { FormLemma, LemmaJudgement } from './judgement.ts';
import { joinedForm, paradigmsOf, prefixOf, splitPhrase } from './paradigms.ts';

/** A profile remembers a table of up to so many rows whole, and of a longer one the rows for its own words. */
const WHOLE_TABLE = 20_000;

function remembered(table: readonly FormLemma[], { verbs, forms }: StoredVerbs): FormLemma[] {
  const words = new Set([...verbs.map(({ verb }) => splitPhrase(verb)[0]), ...forms.map(joinedForm)]);
  const rows = table.length <= WHOLE_TABLE ? table : table.filter(([form]) => words.has(form));
  return [...new Map(rows.map((row) => [row.join('\t'), row]))].sort(([a], [b]) => byName(a, b)).map(([, row]) => row);
}

/** With a form such as `fängt an` as one word, which is how it is counted. */
export const tableOf = (rows: readonly FormLemma[]): FormLemma[] =>
  rows.map(([form, verb]) => [prefixOf({ verb, form }) === '' ? form : joinedForm({ verb, form }), verb]);

/** A later table's lemmas for a form replace an earlier one's. */
export function joinLemmaTables(earlier: readonly FormLemma[], later: readonly FormLemma[]): FormLemma[] {
  const replaced = new Set(later.map(([form]) => form));
  return [...earlier.filter(([form]) => !replaced.has(form)), ...later];
}

/**
 * Lets a table of forms and lemmas overrule a judgement. A stored verb goes to the lemma that the table gives for most of
 * its uses; or else it is kept if the table has it as a lemma, and merged if the table has it only as a form.
 */
export function applyTable(
  judgement: LemmaJudgement,
  stored: StoredVerbs,
  table: readonly FormLemma[],
): LemmaJudgement {
  if (table.length === 0) return judgement;
  const lemmas = new Set(table.map(([, lemma]) => lemma));
  const lemmasOf = new Map<string, string[]>();
  for (const [form, lemma] of table) addTo(lemmasOf, form, lemma);
  const usesOf = new Map(stored.verbs.map(({ verb, uses }) => [verb, uses]));
  const paradigms = paradigmsOf(stored.forms);

  /** Of the lemmas that explain as much, a verb's own, or else the one that the corpus uses most. */
  const preferred = (own: string, candidates: readonly string[]): string | undefined =>
    candidates.includes(own)
      ? own
      : candidates.toSorted((a, b) => (usesOf.get(b) ?? 0) - (usesOf.get(a) ?? 0) || byName(a, b))[0];

  function lemmaOf(verb: string): string | undefined {
    const { forms = [], uses = 0 } = paradigms.get(verb) ?? {};
    const votes: WordCounts = new Map();
    for (const [form, count] of forms) for (const lemma of new Set(lemmasOf.get(form))) add(votes, lemma, count);
    const majority = commonestFirst(votes).filter(([, count]) => 2 * count > uses);
    const best = majority
      .filter(([lemma, count]) => lemma === verb || count === majority[0][1])
      .map(([lemma]) => lemma);
    return preferred(verb, best) ?? (lemmas.has(verb) ? verb : preferred(verb, lemmasOf.get(verb) ?? []));
  }

  const fates: Fates = {
    merged: new Map(judgement.merged.map(({ verb, into }) => [verb, into])),
    setAside: new Map(judgement.setAside.map(({ verb, reason }) => [verb, reason])),
  };
  const targets = [...usesOf.keys(), ...fates.merged.keys(), ...fates.merged.values(), ...fates.setAside.keys()];
  for (const verb of new Set(targets)) {
    const [head, rest] = splitPhrase(verb);
    const ofHead = rest === '' ? undefined : lemmaOf(head);
    const lemma = lemmaOf(verb) ?? (ofHead && ofHead + rest);
    if (lemma === undefined) continue;
    fates.setAside.delete(verb);
    fates.merged.set(verb, lemma);
  }
  // A pruned profile no longer holds all the verbs that it judged, but they still stand among its words.
  const judged = new Map<string, number>([
    ...judgement.merged.map(({ verb }): [string, number] => [verb, 0]),
    ...judgement.setAside.map(({ verb, uses }): [string, number] => [verb, uses]),
    ...usesOf,
  ]);
  const { merged, setAside } = judgementOf(fates, {
    ...stored,
    verbs: Array.from(judged, ([verb, uses]) => ({ verb, uses })),
  });
  const known = new Map(judgement.setAside.map((doubt) => [doubt.verb, doubt]));
  return {
    ...judgement,
    merged,
    setAside: setAside.map((doubt) => known.get(doubt.verb) ?? doubt),
    table: remembered(table, stored),
  };
}
