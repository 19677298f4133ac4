import type { Dense } from '../algebra/dense.ts';
import type { Classification } from '../core/shapes.ts';
import type { Discovery, Similarity } from './discovery.ts';
import type { Comparison, Contrast, Sketch } from './explain/findings.ts';
import type { SimilarityOptions } from './similarity.ts';

export interface Guidance {
  /** The number of classes in all. Without it the method chooses. */
  readonly k?: number;
  /** Seeds stay in their classes. */
  readonly seeds?: Classification;
  /** Every verb goes into a seeded class, and no new class is found. */
  readonly assignAll?: boolean;
}

/** A user's corrections to classes that stand. */
export interface Corrections {
  /** The verbs of each class to start from, with the user's moves, merges and splits already made. */
  readonly classes: readonly (readonly string[])[];
  /** For each class, the verbs that must not be in it. */
  readonly barred: readonly (readonly string[])[];
  /** Verbs that stay where `classes` has them, and draw their like after them. */
  readonly pinned: ReadonlySet<string>;
}

/** Some verbs of one corpus, described once for one method, so that each question about them is quick. */
export interface Study {
  /** Those that the corpus has, in the order of each `Discovery.verbs`. */
  readonly verbs: readonly string[];
  /** One row a verb, in the method's space. Near rows are like verbs. */
  readonly vectors: Dense;
  classify(guidance: Guidance): Discovery;
  /** The same classes, bare: with no confidence or explanations, they take a fraction of the time. */
  partition(guidance: Guidance): Classification;
  /** Each class's verbs once those that are not pinned have followed. Verbs barred from all classes make one more. */
  revise(corrections: Corrections): string[][];
  /** Describes classes that hold each verb once, and moves none. */
  explain(classes: Classification, seeds: ReadonlySet<string>): Discovery;
  /** A name for a class, from its most central verbs. */
  nameAfter(verbs: readonly string[]): string;
  /** Parts some verbs in two. */
  split(verbs: readonly string[]): [string[], string[]];
  /** Ranks the whole lexicon, with the `unlike` verbs as counter-examples. */
  similar(verbs: readonly string[], options?: SimilarityOptions): Similarity;
  sketch(verb: string): Sketch;
  compare(first: readonly string[], second: readonly string[]): Comparison;
  /** The share of these verbs' uses that show each trait, as a mean over the verbs: a row of a heat map. */
  shares(verbs: readonly string[], traits: readonly Contrast[]): number[];
}
