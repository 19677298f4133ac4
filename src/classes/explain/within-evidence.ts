import type { Discovery } from '../discovery.ts';
import { haveFewUses, tooFewUses } from './sufficiency.ts';

/** Four fifths of fewer verbs than this are all of them, so every rerun is the same. */
const LEAST_VERBS = 5;

/** Leaves out the stabilities and the clarity that the data cannot carry. */
export function withinEvidence(discovery: Discovery): Discovery {
  const { classes, verbs, choiceOfK } = discovery;
  const caveat = tooFewUses(verbs);
  const uses = new Map(verbs.map((entry) => [entry.verb, entry.uses]));
  const canVary = verbs.length >= LEAST_VERBS && classes.length > 1 && classes.length < verbs.length;
  const isMeasurable = (members: readonly string[]): boolean =>
    canVary && !caveat && !haveFewUses(members.map((verb) => uses.get(verb) ?? 0));
  return {
    ...discovery,
    classes: classes.map((found) => (isMeasurable(found.verbs) ? found : { ...found, stability: undefined })),
    choiceOfK: caveat || verbs.length < LEAST_VERBS ? undefined : choiceOfK,
    caveat,
  };
}
