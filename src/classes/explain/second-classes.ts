import { type Dense, denseRow, gram } from '../../algebra/dense.ts';
import { dot, groupSums, squaredLengths } from '../../algebra/rows.ts';
import { type Labels, membersOf } from '../../cluster/labels.ts';

export interface SecondSense {
  readonly label: number;
  /** Its share of the verb, a half at most. */
  readonly membership: number;
}

/** With fewer uses, a second sense cannot be told from chance. */
const LEAST_USES = 50;
/** What similarity between the two classes costs. A verb between like classes is on a border, and has one sense. */
const PRICE_OF_SIMILARITY = 0.5;
/** A list's mean is taken out of its verbs, so a few classes are opposites whatever they hold. These two allow for that. */
const LEAST_SIMILARITY = -0.2;
const FEW_CLASSES = 12;

/** The more classes there are, the better the best of them fits by chance. */
const leastEvidence = (classes: number): number => 0.19 + 0.038 * Math.log(Math.max(FEW_CLASSES, classes));

/** Gives a verb a second class where that explains much of what its own leaves, and is unlike its own. */
export function secondSenses(
  vectors: Dense,
  uses: Float64Array,
  labels: Labels,
  fit: Dense,
): (SecondSense | undefined)[] {
  const members = membersOf(labels);
  const sums = groupSums(vectors, members);
  const lengths = squaredLengths(sums).map(Math.sqrt);
  const overlaps = gram(sums);
  return Array.from(labels, (own, verb) => {
    if (uses[verb] < LEAST_USES || members[own].length === 1) return undefined;
    const [fits, overlap] = [denseRow(fit, verb), denseRow(overlaps, own)];
    const rest = Math.sqrt(overlap[own] - 2 * dot(denseRow(vectors, verb), denseRow(sums, own)) + 1);
    let best: SecondSense | undefined;
    let most = leastEvidence(members.length);
    for (let label = 0; label < fits.length; label++) {
      if (label === own || fits[label] <= 0) continue;
      // Without the verb, whose second sense would make the two classes seem alike.
      const alike = (overlap[label] / lengths[label] - fits[label]) / rest;
      // Least squares on two vectors of length 1.
      const [first, second] = [fits[own] - alike * fits[label], fits[label] - alike * fits[own]];
      const gain = second / Math.sqrt(Math.max(1e-3, 1 - alike ** 2));
      const evidence = gain - PRICE_OF_SIMILARITY * Math.max(LEAST_SIMILARITY, alike);
      if (evidence > most)
        [best, most] = [{ label, membership: Math.min(0.5, second / (Math.max(0, first) + second)) }, evidence];
    }
    return best;
  });
}
