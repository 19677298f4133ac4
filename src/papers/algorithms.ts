import { cut, type Dendrogram } from '../cluster/dendrogram.ts';
import { type HierarchyOptions, hierarchy } from '../cluster/hierarchy.ts';
import { kMeans } from '../cluster/kmeans.ts';
import { type Labels, pointsOf, renumber } from '../cluster/labels.ts';
import type { MeasureName } from '../cluster/measures.ts';
import { type RandomRun, refine, refineRandomStarts } from '../cluster/refine.ts';
import { spectral } from '../cluster/spectral.ts';
import { InputError } from '../core/errors.ts';
import { optionName } from '../core/options.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import { scorer } from '../evaluate/evaluate.ts';
import type { ScoreName } from '../evaluate/scores.ts';
import { casesOf, labelsIn } from './cases.ts';
import {
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
} from './stevenson-joanis/tree/supervised.ts';

export interface AlgorithmOptions extends HierarchyOptions, CrossValidationOptions {
  /** The hierarchy of an earlier run that differed only in k or in what followed the cut. */
  readonly dendrogram?: Dendrogram;
  readonly starts?: number;
  /** Classes for k-means to start from. They may leave verbs out. */
  readonly from?: Classification;
  /** The right classes, for the set-ups that learn from the answers. */
  readonly oracle?: Classification;
  /** The score against the oracle that such a set-up raises (default: the adjusted Rand index). */
  readonly objective?: ScoreName;
}

export interface Found {
  readonly labels: Labels;
  /** The clusters that k-means started from. */
  readonly start?: Labels;
  readonly dendrogram?: Dendrogram;
  /** Every random start, of which `labels` is the best. */
  readonly runs?: readonly RandomRun[];
  readonly crossValidation?: CrossValidation;
}

export interface Algorithm {
  readonly description: string;
  /** The options that it reads, beside the measure and the random seed. */
  readonly reads: readonly (keyof AlgorithmOptions)[];
  readonly euclideanOnly?: boolean;
  /** It needs known classes, and their number is k. */
  readonly keepsClasses?: boolean;
  readonly run: (matrix: Matrix, k: number, options: AlgorithmOptions & { readonly measure: MeasureName }) => Found;
}

export const objectiveOf = (
  matrix: Matrix,
  { oracle, objective = 'adjustedRand' }: AlgorithmOptions,
): ((labels: Labels) => number) | undefined => oracle && scorer(matrix.verbs, oracle, objective);

export const algorithms = {
  hierarchy: {
    description: 'merge clusters by a linkage, and cut the hierarchy',
    reads: ['linkage'],
    run(matrix, k, options) {
      const dendrogram = options.dendrogram ?? hierarchy(matrix, options);
      return { labels: cut(dendrogram, k), dendrogram };
    },
  },
  random: {
    description: 'k-means from random clusters; the start with the least error wins, or the best by the oracle',
    reads: ['starts', 'oracle', 'objective'],
    run(matrix, k, options) {
      const runs = refineRandomStarts(matrix, k, options);
      const objective = objectiveOf(matrix, options);
      const merits = runs.map(({ labels, error }) => objective?.(labels) ?? -error);
      const { labels, start } = runs[merits.reduce((best, merit, run) => (merit > merits[best] ? run : best), 0)];
      return { labels, start, runs };
    },
  },
  given: {
    description: 'k-means from given classes, or from those of the oracle',
    reads: ['from', 'oracle'],
    keepsClasses: true,
    run: (matrix, _, { oracle = new Map(), from = oracle, measure }) => ({
      labels: refine(matrix, labelsIn(from, matrix.verbs), measure).labels,
    }),
  },
  kmeans: {
    description: 'Euclidean k-means from k-means++ starts',
    reads: ['starts'],
    euclideanOnly: true,
    run: (matrix, k, { starts, randomSeed }) => ({
      labels: kMeans(pointsOf(matrix), k, { starts, randomSeed }).labels,
    }),
  },
  spectral: {
    description: 'spectral clustering with local scaling',
    reads: ['starts'],
    euclideanOnly: true,
    run: (matrix, k, { starts, randomSeed }) => ({ labels: spectral(pointsOf(matrix), k, { starts, randomSeed }) }),
  },
  tree: {
    description: "boosted decision trees, cross-validated on the oracle's classes: the supervised upper bound",
    reads: ['oracle', 'folds', 'repeats', 'trials'],
    keepsClasses: true,
    euclideanOnly: true,
    run(matrix, _, { oracle = new Map(), ...options }) {
      const lacking = matrix.verbs[labelsIn(oracle, matrix.verbs).indexOf(-1)];
      if (lacking !== undefined)
        throw new InputError(
          `The decision tree needs the right class of every verb, and "${lacking}" has none.`,
          `Give the classes with ${optionName('oracle')}, and the same file as ${optionName('verbs')}.`,
        );
      const crossValidation = crossValidate(casesOf(matrix, oracle), options);
      return { labels: renumber(crossValidation.labels), crossValidation };
    },
  },
} satisfies Record<string, Algorithm>;

export type AlgorithmName = keyof typeof algorithms;
