import { entry } from '../core/maps.ts';
import { add, byName, commonestFirst, type WordCounts } from './counts.ts';
import type { StoredVerbs } from './evidence.ts';
import type { LemmaJudgement, MergedVerb, SetAsideReason, SetAsideVerb } from './judgement.ts';

/** A verb that is set aside is known by so many of its forms. */
const FORMS_KEPT = 3;

/** What is decided of lemmas. One that stays may be missing, or merged into itself. */
export interface Fates {
  readonly merged: Map<string, string>;
  readonly setAside: Map<string, SetAsideReason>;
}

/** Follows merges to their end. Lemmas that are merged in a circle all end at the first of them by name. */
export function finalTarget(lemma: string, merged: ReadonlyMap<string, string>): string {
  const path = [lemma];
  for (let next = merged.get(lemma); next !== undefined; next = merged.get(next)) {
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort(byName)[0];
    path.push(next);
  }
  return path[path.length - 1];
}

/** Says what becomes of each stored verb. */
export function judgementOf(fates: Fates, { verbs, forms }: StoredVerbs): LemmaJudgement {
  const merged: MergedVerb[] = [];
  const doubted = new Map<string, Omit<SetAsideVerb, 'forms'>>();
  for (const { verb, uses } of verbs) {
    const target = finalTarget(verb, fates.merged);
    const reason = fates.setAside.get(target);
    if (reason) doubted.set(verb, { verb, reason, uses });
    else if (target !== verb) merged.push({ verb, into: target });
  }
  const formsOf = new Map<string, WordCounts>();
  for (const { verb, form, count } of forms) {
    if (doubted.has(verb))
      add(
        entry(formsOf, verb, (): WordCounts => new Map()),
        form,
        count,
      );
  }
  const setAside = Array.from(doubted.values(), (doubt) => ({
    ...doubt,
    forms: commonestFirst(formsOf.get(doubt.verb) ?? new Map())
      .slice(0, FORMS_KEPT)
      .map(([form]) => form),
  }));
  return {
    merged: merged.sort((a, b) => byName(a.verb, b.verb)),
    setAside: setAside.sort((a, b) => b.uses - a.uses || byName(a.verb, b.verb)),
  };
}
