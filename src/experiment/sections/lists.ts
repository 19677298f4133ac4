import { mutualNeighbours, nearestNeighbours } from '../../cluster/neighbours.ts';
import { rowOf, verbsOf } from '../../core/shapes.ts';
import { grouped, quoted } from '../../core/wording.ts';
import { verbKey } from '../../features/columns.ts';
import type { Lab } from '../lab.ts';
import type { RunSetUp } from '../spec/set-up.ts';
import { Unavailable } from '../unavailable.ts';
import { fixed } from './exhibit.ts';

export interface Item {
  readonly name: string;
  readonly figure?: string;
}

export interface VerbListing {
  readonly description: string;
  readonly needs?: 'verb' | 'run';
  readonly of: (lab: Lab, setUp: RunSetUp, top: number) => Promise<readonly Item[]>;
}

export function rowOfVerb(verbs: readonly string[], verb = ''): number {
  const row = verbs.map(verbKey).indexOf(verbKey(verb));
  if (row >= 0) return row;
  throw new Unavailable(`The source or the list of verbs lacks ${quoted(verb)}.`);
}

/** All the other verbs, the nearest first, each with whether it shares a gold class with the set-up's verb. */
async function neighboursOf(lab: Lab, setUp: RunSetUp): Promise<(Item & { isClassmate: boolean })[]> {
  const [matrix, { gold }] = await Promise.all([lab.values(setUp), lab.inputs.task(setUp)]);
  const row = rowOfVerb(matrix.verbs, setUp.verb);
  const { verb, nearest } = nearestNeighbours(matrix, setUp.measure ?? 'euclidean', matrix.verbs.length)[row];
  const own = [...gold].filter(([name, members]) => setUp.scoreClasses?.includes(name) ?? members.includes(verb));
  const classmates = verbsOf(new Map(own));
  return nearest.map(({ verb, distance }) => ({
    name: verb,
    figure: fixed(distance, 3),
    isClassmate: classmates.includes(verb),
  }));
}

export const lists = {
  features: {
    description: "a verb's largest values",
    needs: 'verb',
    async of(lab, setUp, top) {
      const matrix = await lab.values(setUp);
      const values = [...rowOf(matrix, rowOfVerb(matrix.verbs, setUp.verb)).entries()];
      const largest = values.filter(([, value]) => value > 0).sort(([, a], [, b]) => b - a);
      return largest.slice(0, top).map(([f, value]) => ({ name: matrix.features[f], figure: fixed(value, 3) }));
    },
  },
  neighbours: {
    description: "a verb's nearest verbs, with their distances",
    needs: 'verb',
    of: async (lab, setUp, top) => (await neighboursOf(lab, setUp)).slice(0, top),
  },
  classmates: {
    description: 'the verbs of its own gold class, with their distances',
    needs: 'verb',
    of: async (lab, setUp) => (await neighboursOf(lab, setUp)).filter(({ isClassmate }) => isClassmate),
  },
  strangers: {
    description: 'its nearest verbs of other gold classes',
    needs: 'verb',
    of: async (lab, setUp, top) => (await neighboursOf(lab, setUp)).filter((verb) => !verb.isClassmate).slice(0, top),
  },
  pairs: {
    description: "the verbs that are each other's nearest",
    async of(lab, setUp) {
      const pairs = mutualNeighbours(nearestNeighbours(await lab.values(setUp), setUp.measure ?? 'euclidean', 1));
      return pairs.sort().map((pair) => ({ name: pair.join('–') }));
    },
  },
  selected: {
    description: 'the features that a run selected',
    needs: 'run',
    async of(lab, setUp) {
      const { selected } = await lab.outcome(setUp);
      return (selected ?? (await lab.values(setUp)).features).map((name) => ({ name }));
    },
  },
  seeds: {
    description: 'the seeds of a file, with their uses',
    async of(lab, setUp) {
      const { verbs, uses, seeds = new Map() } = await lab.inputs.task(setUp);
      return verbsOf(seeds).map((name) => ({ name, figure: `(${grouped(uses[verbs.indexOf(name)] ?? 0)})` }));
    },
  },
} satisfies Record<string, VerbListing>;
