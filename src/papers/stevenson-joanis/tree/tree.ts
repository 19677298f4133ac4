import type { Cases } from '../../cases.ts';

/** A node of a decision tree: a leaf, unless it has a split. Cases are counted by their weights. */
export interface DecisionTree {
  /** The prevalent class here. */
  readonly label: number;
  readonly classWeights: readonly number[];
  readonly size: number;
  /** The cases here that are of another class. */
  readonly errors: number;
  readonly split?: Split;
}

/** A case goes above if its value of the feature is greater than the threshold. */
export interface Question {
  readonly feature: number;
  readonly threshold: number;
}

export interface Split extends Question {
  readonly below: DecisionTree;
  readonly above: DecisionTree;
}

/** What one tree learns from. `weights` has one for each case, and those of the `rows` sum to their number. */
export interface Training {
  readonly cases: Cases;
  readonly rows: readonly number[];
  readonly weights: Float64Array;
}

export const valueIn = ({ matrix }: Cases, row: number, feature: number): number =>
  matrix.values[row * matrix.features.length + feature];

export const featuresOf = ({ split }: DecisionTree): number[] =>
  split ? [split.feature, ...featuresOf(split.below), ...featuresOf(split.above)] : [];

export const countLeaves = ({ split }: DecisionTree): number =>
  split ? countLeaves(split.below) + countLeaves(split.above) : 1;

/** The training cases that the tree gets wrong. */
export const countErrors = ({ split, errors }: DecisionTree): number =>
  split ? countErrors(split.below) + countErrors(split.above) : errors;

export function leafFor(tree: DecisionTree, cases: Cases, row: number): DecisionTree {
  let node = tree;
  while (node.split)
    node = valueIn(cases, row, node.split.feature) > node.split.threshold ? node.split.above : node.split.below;
  return node;
}

export function divide(cases: Cases, rows: readonly number[], { feature, threshold }: Question): [number[], number[]] {
  const [below, above]: number[][] = [[], []];
  for (const row of rows) (valueIn(cases, row, feature) > threshold ? above : below).push(row);
  return [below, above];
}

/** Weights that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-9;

export function leafOf({ cases, weights }: Training, rows: readonly number[]): DecisionTree {
  const classWeights = cases.classes.map(() => 0);
  for (const row of rows) classWeights[cases.labels[row]] += weights[row];
  let [label, size] = [0, 0];
  for (let other = 0; other < classWeights.length; other++) {
    size += classWeights[other];
    if (classWeights[other] > classWeights[label] + ROUNDING) label = other;
  }
  return { label, classWeights, size, errors: size - classWeights[label] };
}
