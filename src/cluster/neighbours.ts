import type { Matrix } from '../core/shapes.ts';
import type { MeasureName } from './measures.ts';
import { inSpace } from './space.ts';

interface NearVerb {
  readonly verb: string;
  /** From the verb whose neighbour this is. */
  readonly distance: number;
}

export interface Neighbourhood {
  readonly verb: string;
  readonly nearest: readonly NearVerb[];
}

/** Each verb's nearest verbs (the thesis's Tables 5.13 and 5.15). The earlier verb wins a tie. */
export const nearestNeighbours = (matrix: Matrix, measure: MeasureName, count: number): Neighbourhood[] =>
  inSpace(matrix, measure, ({ verbs: rows, measure }) =>
    matrix.verbs.map((verb, own) => {
      const nearest: NearVerb[] = [];
      for (let other = 0; other < rows.length; other++) {
        const distance = measure.distance(rows[own], rows[other]);
        if (other === own || distance >= (nearest[count - 1]?.distance ?? Infinity)) continue;
        const place = nearest.findLastIndex((near) => near.distance <= distance) + 1;
        nearest.splice(place, 0, { verb: matrix.verbs[other], distance });
        if (nearest.length > count) nearest.pop();
      }
      return { verb, nearest };
    }),
  );

/** The pairs of verbs of which each is the other's nearest (Table 5.14). */
export function mutualNeighbours(neighbourhoods: readonly Neighbourhood[]): [string, string][] {
  const earlier = new Map<string, string>();
  return neighbourhoods.flatMap(({ verb, nearest: [nearest] }): [string, string][] => {
    if (!nearest) return [];
    earlier.set(verb, nearest.verb);
    return earlier.get(nearest.verb) === verb ? [[nearest.verb, verb]] : [];
  });
}
