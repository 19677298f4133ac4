import { type Labels, membersOf } from '../cluster/labels.ts';
import type { Task } from './task.ts';

/** Gives each seed class the cluster that holds most of its seeds, one each, and moves its other seeds there. */
export function keepSeeds(labels: Labels, { seeds, seedClasses }: Pick<Task, 'seeds' | 'seedClasses'>): Labels {
  const clusters = membersOf(labels);
  const claims = clusters.flatMap((members, cluster) => {
    const held = new Map<number, number>();
    for (const verb of members) if (seeds[verb] >= 0) held.set(seeds[verb], (held.get(seeds[verb]) ?? 0) + 1);
    return [...held].map(([seedClass, count]) => ({ cluster, seedClass, count }));
  });
  const renamed = new Map<number, number>();
  const free = new Set([...seedClasses.keys()].keys());
  for (const { cluster, seedClass } of claims.sort((a, b) => b.count - a.count))
    if (!renamed.has(cluster) && free.delete(seedClass)) renamed.set(cluster, seedClass);

  // A seed class that won no cluster takes one that is left, so that the number of classes stays.
  const unclaimed = [...free];
  let next = seedClasses.size;
  for (const cluster of clusters.keys()) if (!renamed.has(cluster)) renamed.set(cluster, unclaimed.shift() ?? next++);
  return labels.map((label, verb) => (seeds[verb] >= 0 ? seeds[verb] : (renamed.get(label) as number)));
}
