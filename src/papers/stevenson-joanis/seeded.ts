import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import type { Cases } from '../cases.ts';
import { Grower } from './tree/grow.ts';
import { learnTree } from './tree/learn.ts';
import { Cutter, sortCases } from './tree/splits.ts';
import { dealFolds } from './tree/supervised.ts';
import { featuresOf } from './tree/tree.ts';

const FOLDS = 5;

/** Every feature used by the unboosted trees of a 5-fold cross-validation on the seeds (the English paper's 5.4). */
export function featuresFromSeeds(seeds: Cases, random: Random): number[] {
  const grower = new Grower(seeds);
  const trees = dealFolds(seeds.labels, FOLDS, random).map(({ train }) => learnTree(grower, train));
  const used = new Set(trees.flatMap(featuresOf));
  if (used.size > 0) return [...used];
  throw new InputError(
    'No decision tree found a feature that tells the seeds apart.',
    'Give more seeds: the paper has five in each class.',
  );
}

/** Each feature's mutual information with the classes, in bits, when it is cut in two as a tree would cut it. */
export function mutualInformation(cases: Cases): Float64Array {
  const cutter = new Cutter(cases);
  const weights = cutter.inUnits(new Float64Array(cases.labels.length).fill(1));
  const bits = new Float64Array(cases.matrix.features.length);
  for (const { feature, gain } of cutter.bestCuts(sortCases(cases), [...cases.labels.keys()], weights))
    bits[feature] = gain;
  return bits;
}
