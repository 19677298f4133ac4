import type { Dense } from '../algebra/dense.ts';
import type { Dendrogram } from '../cluster/dendrogram.ts';
import type { Labels } from '../cluster/labels.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import type { ChoiceOfK } from './discovery.ts';

/** Verbs to class, as a method sees them. No gold class is among this. */
export interface Task {
  readonly verbs: readonly string[];
  /** Rows of length 1 around these verbs' mean, whose dot product is the verbs' similarity. */
  readonly vectors: Dense;
  /** The features as a paper's method takes them. */
  readonly matrix: () => Matrix;
  readonly k?: number;
  /** Each verb's seed class, or −1. A method gives these classes the first labels, and leaves the seeds in them. */
  readonly seeds: Labels;
  readonly seedClasses: Classification;
  /** Whether this repeats a run on some of its verbs. The matrix then has only the features that were selected. */
  readonly rerun?: boolean;
  readonly randomSeed: number;
}

export interface Classing {
  readonly labels: Labels;
  readonly dendrogram?: Dendrogram;
  readonly choiceOfK?: ChoiceOfK;
  readonly selectedFeatures?: readonly string[];
}

/** As many as there would be if every verb that is no seed stood alone. */
export const mostClasses = ({ seeds, seedClasses }: Pick<Task, 'seeds' | 'seedClasses'>): number =>
  seedClasses.size + seeds.filter((seed) => seed < 0).length;
