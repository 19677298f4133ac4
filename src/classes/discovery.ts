import type { Dendrogram } from '../cluster/dendrogram.ts';
import type { Contrast, Neighbour } from './explain/findings.ts';

interface SecondClass {
  readonly class: string;
  readonly membership: number;
  /** What the verb shares with this class and not with its first. */
  readonly reasons: readonly Contrast[];
}

export interface ClassedVerb {
  readonly verb: string;
  readonly class: string;
  readonly uses: number;
  readonly seed: boolean;
  /** From 0 to 1: how surely resampling leaves the verb with its class. It is low for a rare verb. */
  readonly confidence: number;
  /** The class that fits next best, however poorly; absent when there is only one. */
  readonly runnerUp?: string;
  /** Only where the evidence for a second sense is strong. */
  readonly second?: SecondClass;
  /** What the verb shares with its class. */
  readonly reasons: readonly Contrast[];
  /** Among the classed verbs. */
  readonly neighbours: readonly Neighbour[];
}

export interface VerbClass {
  /** The user's name for a seeded class, otherwise its most central verbs. No two classes share one. */
  readonly name: string;
  readonly seeded: boolean;
  /** The surest first. */
  readonly verbs: readonly string[];
  /** From 0 to 1: how much of the class comes back under resampling. Absent if the verbs or their uses are too few. */
  readonly stability?: number;
  /** What marks it out against the rest of the lexicon. */
  readonly traits: readonly Contrast[];
  /** The name of the broader class that holds it. */
  readonly broader: string;
}

/** A listed verb that the corpus lacks. */
export interface MissingVerb {
  readonly verb: string;
  readonly suggestion?: string;
}

export interface ChoiceOfK {
  readonly k: number;
  readonly clarity: 'clear' | 'fairly clear' | 'unclear';
  /** The least and the greatest number that did nearly as well. */
  readonly range: readonly [number, number];
}

/** What a method found, as plain JSON. */
export interface Discovery {
  /** Those of one broader class stand together. */
  readonly classes: readonly VerbClass[];
  readonly verbs: readonly ClassedVerb[];
  readonly missing: readonly MissingVerb[];
  /** Over `verbs`, in their order. Seeds and refinement may move verbs, so a cut need not give `classes` exactly. */
  readonly dendrogram: Dendrogram;
  /** Present when the corpus is too small for the classes to be trusted. */
  readonly caveat?: string;
  /** Present when the method chose the number of classes, and had the data to judge its choice. */
  readonly choiceOfK?: ChoiceOfK;
  /** The features that a paper's method selected, if it did. */
  readonly selectedFeatures?: readonly string[];
}

/** Verbs ranked by their similarity to a few. */
export interface Similarity {
  readonly verbs: readonly string[];
  readonly shared: readonly Contrast[];
  /** The verbs are no more alike than verbs of different classes are, so no verb is `within` a class of theirs. */
  readonly shareLittle: boolean;
  /** Where the verbs do make a class, those of them that share little with the others. */
  readonly strays: readonly string[];
  /** The nearest first. Those `within` the class come before all others. */
  readonly ranked: readonly (Neighbour & { readonly uses: number; readonly within: boolean })[];
}
