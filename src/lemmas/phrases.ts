import { commonestFirst } from './counts.ts';
import type { LemmaEvidence } from './evidence.ts';
import { type Fates, finalTarget } from './fates.ts';
import { splitPhrase } from './paradigms.ts';

/** A language writes particles before their verbs if this share of the separated forms have such a lemma. */
const PREFIXED_SHARE = 0.25;

/**
 * The name by which each stored verb is judged, where that is not its own. In a language that puts particles in front,
 * treebanks and parsers write one verb as *opgeven*, *op geven* and *geven op*.
 */
function solidNames({ verbs, forms }: LemmaEvidence): Map<string, string> {
  const separated = forms.flatMap(({ verb, form }) =>
    form.includes(' ') ? { verb, particle: form.split(' ')[1] } : [],
  );
  const prefixed = separated.filter(
    ({ verb, particle }) => verb.startsWith(particle) && !verb.endsWith(` ${particle}`),
  );
  const names = new Map<string, string>();
  if (prefixed.length === 0 || prefixed.length < PREFIXED_SHARE * separated.length) return names;
  for (const { verb } of verbs) if (verb.includes(' ')) names.set(verb, verb.replaceAll(' ', ''));
  for (const { verb, particle } of separated)
    if (verb.endsWith(` ${particle}`)) names.set(verb, particle + splitPhrase(verb)[0]);
  return names;
}

/** The fates of the stored verbs, given a way to judge lemmas of one word. A phrasal verb shares its head's. */
export function judgePhrases(evidence: LemmaEvidence, judge: (evidence: LemmaEvidence) => Fates): Fates {
  const names = solidNames(evidence);
  const nameOf = (verb: string): string => names.get(verb) ?? verb;
  const commonest = new Map<string, string>();
  if (names.size > 0)
    for (const [verb] of commonestFirst(new Map(evidence.verbs.map(({ verb, uses }) => [verb, uses]))).reverse())
      commonest.set(nameOf(verb), verb);
  const storedAs = (name: string): string => commonest.get(name) ?? name;
  const renamed = <Row extends { verb: string }>(row: Row): Row =>
    names.has(row.verb) ? { ...row, verb: nameOf(row.verb) } : row;

  const ofHeads = judge({
    ...evidence,
    forms: evidence.forms.map(renamed),
    company: evidence.company.filter(({ verb }) => storedAs(nameOf(verb)) === verb).map(renamed),
  });
  const fates: Fates = { merged: new Map(), setAside: new Map() };
  for (const { verb } of evidence.verbs) {
    const [head, rest] = splitPhrase(nameOf(verb));
    const target = finalTarget(head, ofHeads.merged);
    const reason = ofHeads.setAside.get(target);
    if (reason) fates.setAside.set(verb, reason);
    else fates.merged.set(verb, storedAs(target + rest));
  }
  return fates;
}
