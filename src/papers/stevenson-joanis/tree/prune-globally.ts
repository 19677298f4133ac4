import { sumOf } from '../../../algebra/sums.ts';
import { countErrors, countLeaves, type DecisionTree, ROUNDING } from './tree.ts';

/** What it would cost to make a leaf of a node: in errors, and in errors for each leaf saved. */
interface Link {
  readonly node: DecisionTree;
  readonly errors: number;
  readonly strength: number;
}

/** The weakest of the links that the allowance can pay for; of two that are nested, the outer. */
function weakestLinks(node: DecisionTree, allowance: number): Link[] {
  if (!node.split) return [];
  const inner = [...weakestLinks(node.split.below, allowance), ...weakestLinks(node.split.above, allowance)];
  const weakest = Math.min(...inner.map(({ strength }) => strength)) + ROUNDING;
  const errors = node.errors - countErrors(node);
  const strength = errors / (countLeaves(node) - 1);
  if (errors <= allowance && strength <= weakest) return [{ node, errors, strength }];
  return inner.filter((link) => link.strength <= weakest);
}

function without(tree: DecisionTree, links: readonly Link[]): DecisionTree {
  const { split, ...leaf } = tree;
  if (!split || links.some(({ node }) => node === tree)) return leaf;
  return { ...leaf, split: { ...split, below: without(split.below, links), above: without(split.above, links) } };
}

/** Cost-complexity pruning: the weakest links go for as long as the training errors rise by one standard error at most. */
export function pruneGlobally(tree: DecisionTree): DecisionTree {
  const errors = countErrors(tree);
  let allowance = Math.sqrt(errors * (1 - errors / tree.size));
  let pruned = tree;
  for (;;) {
    const links = weakestLinks(pruned, allowance);
    allowance -= sumOf(links.map((link) => link.errors));
    if (links.length === 0 || allowance < 0) return pruned;
    pruned = without(pruned, links);
  }
}
