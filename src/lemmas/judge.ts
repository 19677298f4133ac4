import { entry } from '../core/maps.ts';
import { add } from './counts.ts';
import { Doubts } from './doubts.ts';
import type { LemmaEvidence } from './evidence.ts';
import { type Fates, finalTarget, judgementOf } from './fates.ts';
import type { FormLemma, LemmaJudgement, SetAsideReason } from './judgement.ts';
import { commonerSpelling, irregularLemma, regularLemma, standardVerb } from './merges.ts';
import { Morphology } from './morphology.ts';
import { addForm, bandOf, emptyParadigm, type Paradigm } from './paradigms.ts';
import { judgePhrases } from './phrases.ts';
import { applyTable } from './table.ts';

/** With fewer sure verbs a corpus cannot show its paradigms, or its language has none. */
const FEWEST_SURE_VERBS = 50;
/** Where a smaller share of the stored verbs are evident slips, the lemmas are trusted: treebanks have less. */
const LEAST_NOISE = 0.03;
/**
 * A real verb may lack its citation form by chance, the more so the rarer it is. Those that lack it are set aside only
 * where, among verbs about as frequent, at least this many were shown to be slips for each one that was not.
 */
const slipsPerDoubt = (uses: number): number => (uses < 4 ? 0.5 : 0.25);
/** Where this share of the stored verbs are merged, one with so many uses gets no such benefit of the doubt. */
const POOR_LEMMAS = 0.1;
const FREQUENT = 8;

/** The paradigms that are left, each with the forms of those that were merged into it. */
function pooled(paradigms: Iterable<Paradigm>, targets: ReadonlyMap<string, string>): Paradigm[] {
  const pools = new Map<string, Paradigm>();
  for (const { lemma, forms } of paradigms) {
    const pool = entry(pools, finalTarget(lemma, targets), emptyParadigm);
    for (const [form, count] of forms) addForm(pool, form, count);
  }
  return [...pools.values()];
}

function regularMerges(morphology: Morphology): Map<string, string> {
  const merged = new Map<string, string>();
  for (const paradigm of morphology.paradigms.values()) {
    const target = regularLemma(paradigm, morphology);
    if (target) merged.set(paradigm.lemma, target);
  }
  return merged;
}

function countByBand(paradigms: readonly Paradigm[]): (uses: number) => number {
  const counts = new Map<number, number>();
  for (const { uses } of paradigms) add(counts, bandOf(uses), 1);
  return (uses) => counts.get(bandOf(uses)) ?? 0;
}

/** The verb that a paradigm belongs to, though its forms are not regular ones of that. */
function otherLemma(paradigm: Paradigm, doubt: SetAsideReason | undefined, morphology: Morphology): string | undefined {
  const spelling = commonerSpelling(paradigm, morphology);
  if (spelling !== undefined || doubt === 'non-verb') return spelling;
  return (doubt && irregularLemma(paradigm, morphology)) ?? standardVerb(paradigm, morphology);
}

function learnFates(evidence: LemmaEvidence): Fates {
  const morphology = new Morphology(evidence);
  const trusted: Fates = { merged: new Map(), setAside: new Map() };
  if (morphology.sure.length < FEWEST_SURE_VERBS) return trusted;
  const stored = [...morphology.paradigms.values()];
  const doubts = new Doubts(morphology);
  const merged = regularMerges(morphology);
  const slips = stored.filter((paradigm) => merged.has(paradigm.lemma) || doubts.isNonVerb(paradigm));
  if (slips.length < LEAST_NOISE * stored.length) return trusted;

  const judged = new Map(pooled(stored, merged).map((paradigm) => [paradigm, doubts.about(paradigm)]));
  const mergedLike = countByBand(slips.filter(({ lemma }) => merged.has(lemma)));
  const unattestedLike = countByBand([...judged.keys()].filter((paradigm) => judged.get(paradigm) === 'unattested'));
  const isPoor = merged.size >= POOR_LEMMAS * stored.length;
  const mayLackByChance = (uses: number): boolean =>
    !(isPoor && uses >= FREQUENT) && mergedLike(uses) < slipsPerDoubt(uses) * unattestedLike(uses);
  const setAside = new Map<string, SetAsideReason>();
  for (const [paradigm, found] of judged) {
    const { lemma, uses } = paradigm;
    const doubt = found === 'unattested' && mayLackByChance(uses) ? undefined : found;
    const target = otherLemma(paradigm, doubt, morphology);
    if (target) merged.set(lemma, target);
    else if (doubt && (doubt !== 'unattested' || !doubts.hasFullParadigm(paradigm))) setAside.set(lemma, doubt);
  }
  return { merged, setAside };
}

/**
 * Judges a profile's lemmas by the corpus's own paradigms, with nothing that is particular to a language.
 * A user's `table` overrides what is learned. The same rows give the same result in any order.
 */
export function judgeLemmas(evidence: LemmaEvidence, table: readonly FormLemma[] = []): LemmaJudgement {
  return applyTable(judgementOf(judgePhrases(evidence, learnFates), evidence), evidence, table);
}
