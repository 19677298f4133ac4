import { type Random, sample, shuffled } from '../../src/core/random.ts';
import { type Classification, verbsOf } from '../../src/core/shapes.ts';

export interface Task {
  /** In random order, so that no method can profit from a gold file's. */
  readonly verbs: readonly string[];
  readonly gold: Classification;
}

const MOST_CLASSES = 24;

const taskOf = (gold: Classification, random: Random): Task => ({
  verbs: shuffled(verbsOf(gold), random),
  gold,
});

/** From half to all of the classes, each with most of its verbs. */
export function drawTask(classes: Classification, random: Random): Task {
  const size = Math.round(Math.min(classes.size, MOST_CLASSES) * (0.5 + random() / 2));
  const drawn = sample([...classes], size, random).map(([name, verbs]): [string, string[]] => [
    name,
    sample(verbs, Math.max(2, Math.round(verbs.length * (0.75 + random() / 4))), random),
  ]);
  return taskOf(new Map(drawn), random);
}

/** A share of the verbs, whatever their classes. */
export function thinnedTask(classes: Classification, share: number, random: Random): Task {
  const all = verbsOf(classes);
  const kept = new Set(sample(all, Math.round(all.length * share), random));
  const thinned = [...classes].map(([name, verbs]): [string, string[]] => [
    name,
    verbs.filter((verb) => kept.has(verb)),
  ]);
  return taskOf(new Map(thinned.filter(([, verbs]) => verbs.length > 0)), random);
}

/** At most `size` verbs of each class, and never more than half of it. */
export const drawSeeds = (gold: Classification, size: number, random: Random): Classification =>
  new Map([...gold].map(([name, verbs]) => [name, sample(verbs, Math.min(size, Math.ceil(verbs.length / 2)), random)]));
