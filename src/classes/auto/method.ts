import { type Dense, denseRow } from '../../algebra/dense.ts';
import { groupSums } from '../../algebra/rows.ts';
import { cut } from '../../cluster/dendrogram.ts';
import { type Labels, membersOf } from '../../cluster/labels.ts';
import { euclideanWard } from '../../cluster/ward.ts';
import { keepSeeds } from '../keep-seeds.ts';
import { type Classing, mostClasses, type Task } from '../task.ts';
import { chooseK } from './choose-k.ts';
import { softKmeans } from './soft-kmeans.ts';

/** Puts each class's seeds on one spot, so that a hierarchy joins them before anything else. */
function withSeedsTogether(vectors: Dense, seeds: Labels): Dense {
  const groups = membersOf(seeds.map((seed) => seed + 1)).slice(1);
  const sums = groupSums(vectors, groups);
  const together = { ...vectors, values: vectors.values.slice() };
  for (const [label, members] of groups.entries())
    for (const verb of members) denseRow(together, verb).set(denseRow(sums, label).map((sum) => sum / members.length));
  return together;
}

/**
 * The default method. Each verb comes with a vector learned from the whole lexicon. What all the listed verbs share is
 * taken out; Ward's method gives a hierarchy, which is cut where the verbs fit best unless k is given; and soft k-means
 * settles the classes around their seeds.
 */
export function auto(task: Task): Classing {
  const { vectors, seeds, seedClasses } = task;
  if (task.k === seedClasses.size) return { labels: softKmeans(vectors, seeds, task.k, seeds) };

  const dendrogram = euclideanWard(withSeedsTogether(vectors, seeds));
  const least = Math.max(seedClasses.size, Math.min(2, vectors.rows - 2), 1);
  const choiceOfK = task.k === undefined ? chooseK(vectors, dendrogram, least, mostClasses(task)) : undefined;
  const k = task.k ?? choiceOfK?.k ?? least;
  const labels = softKmeans(vectors, keepSeeds(cut(dendrogram, k), task), k, seeds);
  return { labels, choiceOfK, dendrogram: seedClasses.size === 0 ? dendrogram : undefined };
}
