import type { SetUp } from '../set-up.ts';

/**
 * Stevenson and Joanis (2003). Most of a general set of noisy features are irrelevant to any one task. So, given a few
 * seed verbs of each class, `cluster` keeps only the features that decision trees use to tell the seeds apart.
 */
export const stevensonJoanis: SetUp = {
  // All the verbs, seeds included, are compared on those features by simple Euclidean distance,
  measure: 'euclidean',
  // and merged bottom-up by Ward linkage. The hierarchy is cut into as many clusters as there are classes.
  linkage: 'ward',
};
