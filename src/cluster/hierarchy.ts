import { named } from '../core/named.ts';
import type { Matrix } from '../core/shapes.ts';
import { type Dendrogram, dendrogramOf, type Join } from './dendrogram.ts';
import { type Distances, pairIndex } from './distances.ts';
import { pointsOf } from './labels.ts';
import { type Costs, type Linkage, type LinkageName, linkages } from './linkages.ts';
import type { MeasureName } from './measures.ts';
import { inSpace } from './space.ts';
import { euclideanWard } from './ward.ts';

/**
 * Merges the cheapest pair until one cluster is left. Each cluster remembers its cheapest earlier partner; when that
 * one changes, the old cost remains a lower bound, and the search is put off until it matters (Müllner 2011).
 */
function agglomerate(verbs: number, { table, merge, exact }: Costs): Join[] {
  const alive = Array.from({ length: verbs }, (_, verb) => verb);
  const partners = new Int32Array(verbs).fill(-1);
  const least = new Float64Array(verbs).fill(Infinity);
  const settled = new Uint8Array(exact ? table.length : 0);
  const search = (cluster: number): void => {
    const start = pairIndex(0, cluster);
    least[cluster] = Infinity;
    for (let i = 0; alive[i] < cluster; i++) if (table[start + alive[i]] < least[cluster]) offer(cluster, alive[i]);
  };
  const offer = (cluster: number, partner: number): void => {
    least[cluster] = table[pairIndex(partner, cluster)];
    partners[cluster] = partner;
  };
  const cheapest = (): number => {
    for (;;) {
      let best = alive[1];
      for (let i = 2; i < alive.length; i++) if (least[alive[i]] < least[best]) best = alive[i];
      if (partners[best] >= 0) {
        const pair = pairIndex(partners[best], best);
        if (!exact || settled[pair]) return best;
        table[pair] = exact(partners[best], best);
        settled[pair] = 1;
      }
      search(best);
      if (partners[best] < 0) throw new RangeError('A distance is not a finite number.');
    }
  };

  alive.forEach(search);
  const joins: Join[] = [];
  while (alive.length > 1) {
    const absorbed = cheapest();
    const kept = partners[absorbed];
    joins.push({ absorbed, kept, height: least[absorbed] });
    alive.splice(alive.indexOf(absorbed), 1);
    const costTo = merge(kept, absorbed);
    for (const other of alive) {
      if (other === kept) continue;
      const cost = costTo(other);
      table[pairIndex(kept, other)] = cost;
      if (exact) settled[pairIndex(kept, other)] = 0;
      if (other < kept) continue;
      if (cost < least[other] || (cost === least[other] && kept <= partners[other])) offer(other, kept);
      else if (partners[other] === kept || partners[other] === absorbed) partners[other] = -1;
    }
    search(kept);
  }
  return joins;
}

export interface HierarchyOptions {
  readonly measure?: MeasureName;
  readonly linkage?: LinkageName;
  /** The verbs' distances under that measure, if they are at hand. Single, complete and average linkage use them. */
  readonly distances?: Distances;
}

/** Agglomerative clustering. Of pairs that tie, the one that is complete first in the order of the verbs merges first. */
export function hierarchy(matrix: Matrix, options: HierarchyOptions = {}): Dendrogram {
  const { measure = 'euclidean', linkage = 'ward', distances } = options;
  const { costs } = named<Linkage>(linkages, linkage, 'linkage');
  if (measure === 'euclidean' && linkage === 'ward') return euclideanWard(pointsOf(matrix));
  return inSpace(matrix, measure, (space) => dendrogramOf(agglomerate(space.verbs.length, costs(space, distances))));
}
