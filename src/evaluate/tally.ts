import type { Labels } from '../cluster/labels.ts';
import type { Classification } from '../core/shapes.ts';

export const pairsAmong = (size: number): number => (size * (size - 1)) / 2;

/** A gold standard laid over a list of verbs, each of which it holds, ready to score many clusterings. */
export interface Gold {
  readonly names: readonly string[];
  readonly sizes: readonly number[];
  /** Each verb's classes. */
  readonly senses: readonly (readonly number[])[];
  /** A pair of verbs stands here once for each class after the first that it shares. */
  readonly repeatedPairs: readonly (readonly [number, number])[];
}

export function goldFor(verbs: readonly string[], classes: Classification): Gold {
  const rows = new Map(verbs.map((verb, row) => [verb, row]));
  const present = [...classes]
    .map(([name, members]) => ({ name, members: [...new Set(members)].flatMap((verb) => rows.get(verb) ?? []) }))
    .filter(({ members }) => members.length > 0);
  const senses = verbs.map((): number[] => []);
  const repeatedPairs: [number, number][] = [];
  for (const [index, { members }] of present.entries()) {
    const metBefore = members.filter((verb) => senses[verb].length > 0);
    for (const [i, a] of metBefore.entries())
      for (const b of metBefore.slice(0, i))
        if (senses[a].some((sense) => senses[b].includes(sense))) repeatedPairs.push([a, b]);
    for (const verb of members) senses[verb].push(index);
  }
  const sizes = present.map(({ members }) => members.length);
  return { names: present.map(({ name }) => name), sizes, senses, repeatedPairs };
}

export interface ClusterTally {
  readonly size: number;
  /** The classes that the cluster meets, and how many of its verbs each holds. */
  readonly classes: readonly number[];
  readonly counts: readonly number[];
  /** The sum of the counts, where an ambiguous verb stands in each of its classes. */
  readonly senses: number;
  /** Its pairs of verbs that share a class. */
  readonly correctPairs: number;
  /** How many groups its verbs form when those that share a class are linked. */
  readonly groups: number;
}

/** The contingency table of a clustering and a gold standard, of which every score is a function. */
export interface ContingencyTable {
  readonly verbs: number;
  readonly gold: Gold;
  /** In the order of their labels, without the empty ones. */
  readonly clusters: readonly ClusterTally[];
}

function countLinks(ambiguous: readonly (readonly number[])[]): number {
  const parents = new Map<number, number>();
  const rootOf = (sense: number): number => {
    const parent = parents.get(sense);
    return parent === undefined ? sense : rootOf(parent);
  };
  for (const [first, ...others] of ambiguous)
    for (const other of others) if (rootOf(other) !== rootOf(first)) parents.set(rootOf(other), rootOf(first));
  return parents.size;
}

export function tally(labels: Labels, gold: Gold): ContingencyTable {
  // Each cluster is a linked list of verbs.
  const firsts: number[] = [];
  const nexts: number[] = [];
  for (let verb = 0; verb < labels.length; verb++) {
    while (firsts.length <= labels[verb]) firsts.push(-1);
    nexts.push(firsts[labels[verb]]);
    firsts[labels[verb]] = verb;
  }
  const repeats = firsts.map(() => 0);
  for (const [a, b] of gold.repeatedPairs) if (labels[a] === labels[b]) repeats[labels[a]]++;

  const seen = gold.sizes.map(() => 0);
  const clusters: ClusterTally[] = [];
  for (let label = 0; label < firsts.length; label++) {
    const classes: number[] = [];
    const ambiguous: (readonly number[])[] = [];
    let [size, senses, correctPairs] = [0, 0, -repeats[label]];
    for (let verb = firsts[label]; verb >= 0; verb = nexts[verb]) {
      const own = gold.senses[verb];
      size++;
      senses += own.length;
      if (own.length > 1) ambiguous.push(own);
      for (const sense of own) {
        if (seen[sense] === 0) classes.push(sense);
        correctPairs += seen[sense]++;
      }
    }
    const counts = classes.map((sense) => seen[sense]);
    for (const sense of classes) seen[sense] = 0;
    const groups = classes.length - (ambiguous.length > 0 ? countLinks(ambiguous) : 0);
    if (size > 0) clusters.push({ size, classes, counts, senses, correctPairs, groups });
  }
  return { verbs: labels.length, gold, clusters };
}
