import type { SetUp } from '../set-up.ts';

/** Schulte im Walde (2003): the set-up that the thesis's experiments find most stable (5.2.4). */
export const schulteImWalde: SetUp = {
  // Verbs are described by all their frames, prepositional phrases and selectional preferences,
  select: 'full',
  // as probability distributions,
  values: 'prob',
  // and compared by skew divergence.
  measure: 'skew',
  // Ward's method gives the starting clusters,
  linkage: 'ward',
  // and k-means reorganises them until no verb moves.
  refine: 'kmeans',
};
