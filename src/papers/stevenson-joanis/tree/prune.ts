import type { Grow } from './grow.ts';
import { type DecisionTree, divide, leafOf, type Split, type Training } from './tree.ts';

const CONFIDENCE = 0.25;
/** The normal deviate for that confidence. The true one is 0.6745, but C4.5 interpolates this from a short table. */
const DEVIATE = 0.6925;
/** The larger of two trees must save this many estimated errors to stay. */
const MARGIN = 0.1;

/** The upper confidence limit on the errors of a leaf (Quinlan 1993): exact for none, and otherwise Wilson's. */
function upperLimit(cases: number, errors: number): number {
  if (errors < 1) {
    const withNone = cases * (1 - CONFIDENCE ** (1 / cases));
    return errors === 0 ? withNone : withNone + errors * (upperLimit(cases, 1) - withNone);
  }
  const corrected = errors + 0.5;
  if (corrected >= cases) return cases;
  const spread = DEVIATE * Math.sqrt(corrected * (1 - corrected / cases) + DEVIATE ** 2 / 4);
  return (cases * (corrected + DEVIATE ** 2 / 2 + spread)) / (cases + DEVIATE ** 2);
}

const pessimisticErrors = ({ split, size, errors }: DecisionTree): number =>
  split ? pessimisticErrors(split.below) + pessimisticErrors(split.above) : upperLimit(size, errors);

/** A node for these rows that asks the split's question, with the branches that `branchFor` makes. */
function rebuilt(
  training: Training,
  rows: readonly number[],
  split: Split,
  branchFor: (rows: readonly number[], old: DecisionTree) => DecisionTree,
): DecisionTree & { readonly split: Split } {
  const [below, above] = divide(training.cases, rows, split);
  const branches = { below: branchFor(below, split.below), above: branchFor(above, split.above) };
  return { ...leafOf(training, rows), split: { ...split, ...branches } };
}

/** The same questions, asked of other rows. */
const refilled = (training: Training, rows: readonly number[], { split }: DecisionTree): DecisionTree =>
  split ? rebuilt(training, rows, split, (part, old) => refilled(training, part, old)) : leafOf(training, rows);

function largestSubtree({ below, above }: Split): DecisionTree | undefined {
  return (above.size > below.size ? [above, below] : [below, above]).find(({ split }) => split);
}

/**
 * Pessimistic pruning, from the leaves up. A node gives way to a leaf, or to its largest subtree, if that is estimated
 * to be as good. With `regrow`, a subtree that is raised keeps only its first question, and the rest is grown afresh.
 */
export function prune(training: Training, rows: readonly number[], tree: DecisionTree, regrow?: Grow): DecisionTree {
  if (!tree.split) return leafOf(training, rows);
  const whole = rebuilt(training, rows, tree.split, (part, old) => prune(training, part, old, regrow));
  const { split, ...leaf } = whole;
  const subtree = largestSubtree(split);
  const raised = subtree && refilled(training, rows, subtree);
  const [asWhole, asRaised] = [pessimisticErrors(whole), raised ? pessimisticErrors(raised) : Infinity];
  if (pessimisticErrors(leaf) <= Math.min(asWhole, asRaised) + MARGIN) return leaf;
  if (!raised?.split || asRaised > asWhole + MARGIN) return whole;
  return prune(training, rows, regrow ? rebuilt(training, rows, raised.split, regrow) : raised);
}
