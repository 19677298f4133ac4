import { meanOf } from '../../../algebra/sums.ts';
import type { Labels } from '../../../cluster/labels.ts';
import { InputError } from '../../../core/errors.ts';
import { DEFAULT_RANDOM_SEED, type Random, seededRandom, shuffled } from '../../../core/random.ts';
import type { Cases } from '../../cases.ts';
import { Grower } from './grow.ts';
import { boost, classify } from './learn.ts';

export interface Fold {
  readonly test: readonly number[];
  readonly train: readonly number[];
}

/** Each fold's cases, dealt class by class so that every fold has its share of each. */
export function dealFolds(labels: Labels, folds: number, random: Random): Fold[] {
  if (!(folds >= 2)) throw new InputError('Cross-validation needs two folds or more.', 'Choose more folds.');
  const order = shuffled([...labels.keys()], random).sort((a, b) => labels[a] - labels[b]);
  return Array.from({ length: Math.min(folds, order.length) }, (_, fold) => ({
    test: order.filter((_, place) => place % folds === fold),
    train: order.filter((_, place) => place % folds !== fold),
  }));
}

/** The class of each case by the trees of the fold that holds it out. */
export function classifyHeldOut(grower: Grower, folds: readonly Fold[], trials: number): Labels {
  const labels = new Int32Array(grower.cases.labels.length);
  for (const { train, test } of folds) {
    const trees = boost(grower, train, trials);
    for (const row of test) labels[row] = classify(trees, grower.cases, row);
  }
  return labels;
}

const winner = (votes: readonly number[]): number => votes.indexOf(Math.max(...votes));

export interface CrossValidationOptions {
  /** The defaults are the English paper's: 10 folds, 50 repeats, and boosting, here with C5.0's usual 10 trees. */
  readonly folds?: number;
  readonly repeats?: number;
  readonly trials?: number;
  readonly randomSeed?: number;
}

export interface CrossValidation {
  /** The mean over the repeats, and the accuracy of each. */
  readonly accuracy: number;
  readonly accuracies: readonly number[];
  /** The class that each case was given most often while it was held out. */
  readonly labels: Labels;
}

/** How well boosted decision trees classify verbs that they were not trained on: the supervised upper bound. */
export function crossValidate(cases: Cases, options: CrossValidationOptions = {}): CrossValidation {
  const { folds = 10, repeats = 50, trials = 10, randomSeed = DEFAULT_RANDOM_SEED } = options;
  const grower = new Grower(cases);
  const random = seededRandom(randomSeed);
  const votes = Array.from(cases.labels, () => cases.classes.map(() => 0));
  const accuracies = Array.from({ length: repeats }, () => {
    const labels = classifyHeldOut(grower, dealFolds(cases.labels, folds, random), trials);
    for (const [row, label] of labels.entries()) votes[row][label]++;
    return labels.filter((label, row) => label === cases.labels[row]).length / labels.length;
  });
  const accuracy = meanOf(accuracies);
  return { accuracy, accuracies, labels: Int32Array.from(votes, winner) };
}
