import { type Dense, denseRow, multiplyTransposed } from '../algebra/dense.ts';
import { largest } from '../algebra/largest.ts';
import { groupSums, squaredLengths } from '../algebra/rows.ts';
import { type Labels, membersOf } from '../cluster/labels.ts';
import { cosineWithout } from './fit.ts';

/** A pinned verb counts as this many others in its class's centre. */
const PIN_WEIGHT = 3;
/** A verb moves only for a clear gain, so that classes do not flicker. */
const LEAST_GAIN = 0.02;
const ROUNDS = 2;

function fitWithPins(vectors: Dense, labels: Labels, k: number, pinned: readonly boolean[]): Dense {
  const members = membersOf(labels.map((label) => label + 1));
  const weighted = Array.from({ length: k }, (_, label) =>
    (members[label + 1] ?? []).flatMap((verb) => (pinned[verb] ? Array<number>(PIN_WEIGHT).fill(verb) : verb)),
  );
  const sums = groupSums(vectors, weighted);
  const squares = squaredLengths(sums);
  const fit = multiplyTransposed(vectors, sums);
  for (const [verb, own] of labels.entries()) {
    const row = denseRow(fit, verb);
    for (let label = 0; label < k; label++)
      row[label] = cosineWithout(row[label], squares[label], Number(label === own));
  }
  return fit;
}

/**
 * Lets the verbs that are not pinned follow a user's corrections. A verb moves only if it has no class (−1), is barred
 * from its own, or fits better in a class that has pinned verbs: what the user has not touched stays as it is.
 */
export function revise(
  vectors: Dense,
  start: Labels,
  k: number,
  pinned: readonly boolean[],
  barred: readonly ReadonlySet<number>[],
): Labels {
  const drawing = new Set(start.filter((_, verb) => pinned[verb]));
  let labels = start.map((label, verb) => (barred[verb].has(label) && !pinned[verb] ? -1 : label));
  for (let round = 0; round < ROUNDS; round++) {
    const fit = fitWithPins(vectors, labels, k, pinned);
    labels = labels.map((own, verb) => {
      if (pinned[verb]) return own;
      const row = denseRow(fit, verb);
      for (const label of barred[verb]) row[label] = -Infinity;
      // Label k is a new class, for a verb that is barred from all the others.
      const [best = k] = largest(row, 1);
      return own < 0 || (own < k && drawing.has(best) && row[best] > row[own] + LEAST_GAIN) ? best : own;
    });
  }
  return labels;
}
