import { type Dense, denseRow, multiplyTransposed } from '../../algebra/dense.ts';
import { largest } from '../../algebra/largest.ts';
import { squaredLengths } from '../../algebra/rows.ts';
import { multiplySparse, type Sparse, transposeSparse } from '../../algebra/sparse.ts';
import type { Labels } from '../../cluster/labels.ts';
import { cosineWithout } from '../fit.ts';

/** A class that fits better by this much, in cosine, is e times as likely. */
const TEMPERATURE = 0.06;
/** From 0, where sizes are free, to 1, where they are forced to be equal. */
const SIZE_PRIOR = 0.8;
const ROUNDS = 20;
/** The classes that one verb is shared among. More would add only time. */
const CANDIDATES = 8;
const SEED_WEIGHT = 2;
/** A user's class is broader than those that the method would find, so its fit gets a start. */
const SEEDED_START = 0.03;

/** Verbs by classes: each verb's shares in the few classes that it might belong to. */
const noShares = (verbs: number, k: number, width: number): Sparse => ({
  rows: verbs,
  columns: k,
  starts: new Int32Array(verbs + 1).map((_, verb) => verb * width),
  indices: new Int32Array(verbs * width),
  values: new Float32Array(verbs * width),
});

/** Turns odds into shares, with each class's favour raised or lowered part of the way toward even sizes. */
function share(odds: Sparse, favour: Float64Array, free: readonly number[]): void {
  const { starts, indices, values } = odds;
  const unweighted = values.slice();
  for (let step = 0; step < 6; step++) {
    const sizes = new Float64Array(favour.length).fill(0.1);
    for (const verb of free) {
      let all = 0;
      for (let i = starts[verb]; i < starts[verb + 1]; i++) all += unweighted[i] * favour[indices[i]];
      for (let i = starts[verb]; i < starts[verb + 1]; i++)
        sizes[indices[i]] += values[i] = (unweighted[i] * favour[indices[i]]) / all;
    }
    const even = free.length / favour.length + 0.1;
    for (let label = 0; label < favour.length; label++)
      favour[label] = ((favour[label] * even) / sizes[label]) ** SIZE_PRIOR;
  }
}

/**
 * Soft k-means that judges each verb against a class without the verb in it, so that none holds itself in place, and
 * leans against one huge class and many tiny ones. Seeds stay, and weigh more. A verb that starts at −1 has no class yet.
 */
export function softKmeans(vectors: Dense, start: Labels, k: number, seeds: Labels): Labels {
  const width = Math.min(k, CANDIDATES);
  const free = [...start.keys()].filter((verb) => seeds[verb] < 0);
  const seeded = seeds.reduce((most, seed) => Math.max(most, seed + 1), 0);
  const shares = noShares(vectors.rows, k, width);
  for (const [verb, label] of start.entries()) {
    shares.indices[verb * width] = Math.max(0, label);
    shares.values[verb * width] = seeds[verb] >= 0 ? SEED_WEIGHT : Number(label >= 0);
  }
  const favour = new Float64Array(k).fill(1);
  const next = noShares(vectors.rows, k, width);
  const before = new Float32Array(next.values.length);
  const own = new Float32Array(k);

  for (let round = 0; round < ROUNDS; round++) {
    const sums = multiplySparse(transposeSparse(shares), vectors);
    const squares = squaredLengths(sums);
    const dots = multiplyTransposed(vectors, sums);
    for (const verb of free) {
      const [fit, first] = [denseRow(dots, verb), verb * width];
      for (let i = first; i < first + width; i++) own[shares.indices[i]] += shares.values[i];
      for (let label = 0; label < k; label++)
        fit[label] = cosineWithout(fit[label], squares[label], own[label]) + (label < seeded ? SEEDED_START : 0);
      for (const [i, label] of largest(fit, width).entries()) {
        next.indices[first + i] = label;
        next.values[first + i] = Math.exp((fit[label] - 1) / TEMPERATURE);
        before[first + i] = own[label];
      }
      for (let i = first; i < first + width; i++) own[shares.indices[i]] = 0;
    }
    share(next, favour, free);
    // Half a step, since two verbs that each follow the other would swap for ever.
    for (const verb of free)
      for (let i = verb * width; i < (verb + 1) * width; i++) {
        shares.indices[i] = next.indices[i];
        shares.values[i] = (next.values[i] + before[i]) / 2;
      }
  }
  const strongest = (verb: number): number => largest(shares.values.subarray(verb * width, (verb + 1) * width), 1)[0];
  return refill(
    start.map((_, verb) => shares.indices[verb * width + strongest(verb)]),
    start,
    seeds,
  );
}

/** A class that lost every verb gets back one that it started with, so that there are as many as were asked for. */
function refill(labels: Labels, start: Labels, seeds: Labels): Labels {
  const sizes = new Int32Array(start.length);
  for (const label of labels) sizes[label]++;
  for (let verb = 0; verb < labels.length; verb++) {
    if (seeds[verb] >= 0 || start[verb] < 0 || sizes[start[verb]] > 0) continue;
    sizes[start[verb]]++;
    const emptied = --sizes[labels[verb]] === 0;
    labels[verb] = start[verb];
    if (emptied) verb = -1;
  }
  return labels;
}
