import type { Cases } from '../../cases.ts';
import type { Grower } from './grow.ts';
import { prune } from './prune.ts';
import { pruneGlobally } from './prune-globally.ts';
import { countErrors, countLeaves, type DecisionTree, leafFor, ROUNDING, type Training } from './tree.ts';

/** Boosting stops at a tree with fewer errors than this, and before one that gets this share wrong. */
const FEWEST_ERRORS = 0.1;
const MOST_WRONG = 0.49;
/** Fewer trees than this cannot outvote the first. */
const FEWEST_VOTERS = 3;
/** A boosted tree is allowed this many leaves for each of the first tree's, shared among its nodes by their size. */
const LEAF_ALLOWANCE = 1.1;
/** A node is split if its share rounds to two leaves. */
const LEAVES_TO_SPLIT = 1.5;

const evenly = (cases: Cases, rows: readonly number[]): Training => ({
  cases,
  rows,
  weights: new Float64Array(cases.labels.length).fill(1),
});

/** A pruned decision tree, in the manner of C5.0. */
export function learnTree(grower: Grower, rows: readonly number[]): DecisionTree {
  const training = evenly(grower.cases, rows);
  const grow = grower.on(training);
  return pruneGlobally(prune(training, rows, grow(rows), grow));
}

/** Weight moves from the cases that the tree got right to the others, in equal parts, halfway toward an even balance. */
function reweighted({ cases, rows, weights }: Training, tree: DecisionTree): Training {
  const wrong = rows.filter((row) => leafFor(tree, cases, row).label !== cases.labels[row]);
  const errors = countErrors(tree);
  const moved = (rows.length / 2 - errors) / 2;
  const next = weights.map((weight) => weight * (1 - moved / (rows.length - errors)));
  for (const row of wrong) next[row] = weights[row] + moved / wrong.length;
  return { cases, rows, weights: next };
}

const isInaccurate = (tree: DecisionTree): boolean => !tree.split || countErrors(tree) >= MOST_WRONG * tree.size;

/** Up to `trials` trees, boosted in the manner of C5.0. */
export function boost(grower: Grower, rows: readonly number[], trials: number): DecisionTree[] {
  let training = evenly(grower.cases, rows);
  let tree = learnTree(grower, rows);
  const trees = [tree];
  if (isInaccurate(tree)) return trees;
  const leastToSplit = (LEAVES_TO_SPLIT * rows.length) / (LEAF_ALLOWANCE * countLeaves(tree));
  while (trees.length < trials && countErrors(tree) >= FEWEST_ERRORS) {
    training = reweighted(training, tree);
    tree = pruneGlobally(prune(training, rows, grower.on(training, leastToSplit)(rows)));
    if (isInaccurate(tree)) break;
    trees.push(tree);
  }
  return trees.length < FEWEST_VOTERS ? [trees[0]] : trees;
}

/** The class with the greatest score. In a tie the favourite wins, and otherwise the first. */
const bestClass = (scores: readonly number[], favourite: number): number =>
  scores.reduce((best, score, label) => (score > scores[best] + ROUNDING ? label : best), favourite);

/** Each tree votes for its leaf's class, with that class's share of the leaf, smoothed by one case toward its prior. */
export function classify(trees: readonly DecisionTree[], cases: Cases, row: number): number {
  const commonest = trees[0].label;
  const votes = cases.classes.map(() => 0);
  for (const tree of trees) {
    const { classWeights, size } = leafFor(tree, cases, row);
    const label = bestClass(classWeights, commonest);
    votes[label] += (classWeights[label] + tree.classWeights[label] / tree.size) / (size + 1);
  }
  return bestClass(votes, commonest);
}
