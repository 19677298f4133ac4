import { type Dense, denseRow } from '../../algebra/dense.ts';
import { largest } from '../../algebra/largest.ts';
import { dot, squaredLengths } from '../../algebra/rows.ts';
import { multiplySparse, transposeSparse } from '../../algebra/sparse.ts';
import type { Labels } from '../../cluster/labels.ts';
import type { Random } from '../../core/random.ts';
import { cosineWithout } from '../fit.ts';

const DRAWS = 16;
const RIVALS = 4;
/** A class that fits better by this much, in cosine, is e times as likely. */
const TEMPERATURE = 0.08;
/** With this many uses, a verb's confidence is a half at most. */
const FEW_USES = 12;

/**
 * Each verb's chance of being given to its class again, when the verbs that make up each class are drawn anew (a
 * Bayesian bootstrap), and marked down for the few uses of a rare verb. `fit` is the verbs' fit with each class.
 */
export function confidences(
  vectors: Dense,
  uses: Float64Array,
  labels: Labels,
  fit: Dense,
  random: Random,
): Float64Array {
  const rivals = Array.from(labels, (label, verb) =>
    largest(denseRow(fit, verb), RIVALS).filter((other) => other !== label),
  );
  const starts = new Int32Array(labels.length + 1).map((_, verb) => verb);
  const chances = new Float64Array(labels.length);
  for (let draw = 0; draw < DRAWS; draw++) {
    const weights = Float32Array.from(labels, () => -Math.log(1 - random()));
    const members = { rows: labels.length, columns: fit.columns, starts, indices: labels, values: weights };
    const sums = multiplySparse(transposeSparse(members), vectors);
    const squares = squaredLengths(sums);
    const centres = Array.from(squares, (_, label) => denseRow(sums, label));
    for (const [verb, own] of labels.entries()) {
      const row = denseRow(vectors, verb);
      const odds = (label: number): number =>
        Math.exp(
          cosineWithout(dot(row, centres[label]), squares[label], label === own ? weights[verb] : 0) / TEMPERATURE,
        );
      const staying = odds(own);
      chances[verb] += staying / rivals[verb].reduce((all, rival) => all + odds(rival), staying) / DRAWS;
    }
  }
  return chances.map((chance, verb) => (chance * uses[verb]) / (uses[verb] + FEW_USES));
}
