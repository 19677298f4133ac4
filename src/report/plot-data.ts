import type { Discovery, VerbClass } from '../classes/discovery.ts';
import type { Contrast } from '../classes/explain/findings.ts';
import { roundedShare } from '../classes/explain/share.ts';
import type { Study } from '../classes/study.ts';
import type { Dendrogram } from '../cluster/dendrogram.ts';
import { layOutMap, type Point } from './plots/map-layout.ts';

/** What the plots need beyond the overview. Verbs and classes are in the overview's order. */
export interface PlotData {
  readonly dendrogram: Dendrogram;
  readonly points: readonly Point[];
  readonly traits: readonly Contrast[];
  /** Classes by traits. */
  readonly shares: readonly (readonly number[])[];
}

const HEAT_MAP_COLUMNS = 24;

const rounded = (value: number): number => Number(value.toPrecision(4));

/** Every class's best traits, as far as there is room, each next to those of its class. Single heads come last. */
function markingTraits(classes: readonly VerbClass[]): Contrast[] {
  const candidates = new Map<string, { trait: Contrast; owner: number; weight: number }>();
  for (const [owner, { traits }] of classes.entries())
    for (const [rank, trait] of traits.entries()) {
      const candidate = candidates.get(trait.label) ?? { trait, owner, weight: 0 };
      candidate.weight += (trait.word ? 0.3 : 1) / (rank + 1);
      candidates.set(trait.label, candidate);
    }
  return [...candidates.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, HEAT_MAP_COLUMNS)
    .sort((a, b) => a.owner - b.owner)
    .map(({ trait }) => trait);
}

export function plotDataOf({ classes, verbs, dendrogram }: Discovery, study: Study, randomSeed: number): PlotData {
  const numbers = new Map(verbs.map(({ verb }, i) => [verb, i]));
  const neighbours = verbs.map((entry) => entry.neighbours.flatMap(({ verb }) => numbers.get(verb) ?? []));
  const traits = markingTraits(classes);
  return {
    dendrogram,
    points: layOutMap(dendrogram, neighbours, randomSeed).map(([x, y]) => [rounded(x), rounded(y)]),
    traits,
    shares: classes.map((found) => study.shares(found.verbs, traits).map(roundedShare)),
  };
}
