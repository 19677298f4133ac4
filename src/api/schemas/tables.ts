// The commands that write, cluster and score tables. Clustering and scoring have a second schema, for the function
// that takes values and answers at once.
import type { Dendrogram } from '../../cluster/dendrogram.ts';
import * as kind from '../../core/schema/kinds.ts';
import { flag, grouped, required, type Schema } from '../../core/schema/schema.ts';
import { json, randomSeed, sourceArgument, sourceOptions, warn } from '../../core/schema/shared.ts';
import type { SilhouetteOptions } from '../../evaluate/cohesion.ts';
import type { ScoreName } from '../../evaluate/scores.ts';
import {
  descriptionOptions,
  listOptions,
  oracle,
  preparationOptions,
  settingOptions,
  stepOptions,
} from '../../study/options.ts';

const { classes, entryName, orPath, path, wholeNumber } = kind;
const { verbs, seeds, gold } = listOptions;
const { values, variant, withoutFrames } = preparationOptions;
const { algorithm, linkage, refine, select } = stepOptions;
const silhouette = entryName<NonNullable<SilhouetteOptions['silhouette']>>();

export const featuresSchema = {
  name: 'features',
  argument: sourceArgument,
  options: {
    /** Without it the function writes nothing. */
    out: flag(path, 'matrix', 'the file to write: CSV, or TSV or xlsx if its name ends so'),
    space: { ...settingOptions.space, help: 'the features (default: auto)' },
    verbs,
    ...sourceOptions,
    randomSeed,
    json,
    ...grouped("Varying the thesis's spaces:", {
      values: { ...values, help: 'freq, prob or bin (default: prob)' },
      variant,
      withoutFrames,
      ...descriptionOptions,
    }),
  },
} satisfies Schema;

const setUpOptions = {
  k: settingOptions.k,
  randomSeed,
  json,
  warn,
  ...grouped('Comparing verbs:', preparationOptions),
  ...grouped('Clustering:', {
    algorithm: { ...algorithm, help: `${algorithm.help} (default: hierarchy)` },
    linkage: { ...linkage, help: `${linkage.help} (default: ward)` },
    refine,
    starts: flag(wholeNumber(1), 'number', 'starts of k-means (default: 50 at random, or 10 by k-means++)'),
    from: flag(orPath(classes), 'file', 'classes for k-means to start from'),
  }),
  ...grouped('Selecting features:', {
    select: { ...select, help: `${select.help} (default: full, or seed if there are seeds)` },
    seeds,
    features: flag(wholeNumber(1), 'number', 'how many to keep from a ranking or at random (default: 3 a class)'),
    threshold: flag(kind.decimal, 'bits', 'the least mutual information to keep'),
    classNames: flag(kind.names, 'name', "the English paper's classes in this task, for the linguistic set"),
  }),
  ...grouped('Learning from the answers:', {
    oracle,
    objective: flag(
      entryName<ScoreName>(),
      'score',
      'the score to raise, such as app or pairF (default: adjustedRand)',
    ),
    folds: flag(wholeNumber(2), 'number', "folds in the tree's cross-validation (default: 10)"),
    repeats: flag(wholeNumber(1), 'number', 'how often to cross-validate (default: 50)'),
    trials: flag(wholeNumber(1), 'number', 'trees to boost; 1 for no boosting (default: 10)'),
  }),
};

export const clusterSchema = {
  name: 'cluster',
  argument: required(
    flag(orPath(kind.matrix), 'matrix', 'a CSV, TSV or xlsx table: a verb and its numbers on each row'),
  ),
  options: {
    verbs,
    gold,
    out: flag(path, 'file', 'write the classes as a verb,class table'),
    ...setUpOptions,
    ...grouped('Reporting:', {
      top: flag(wholeNumber(1), 'number', 'predominant features to list for each class (default: 5)'),
      neighbours: flag(wholeNumber(1), 'number', "list each verb's nearest verbs, and the mutually nearest pairs"),
      distances: flag(path, 'file', 'write the distance from each verb to each other'),
      silhouette: { ...flag(silhouette, 'name', 'give the mean silhouette'), preset: 'usual' },
    }),
  },
} satisfies Schema;

export const clusterValuesSchema = {
  name: 'cluster',
  argument: required(kind.matrix),
  options: {
    ...setUpOptions,
    from: classes,
    seeds: classes,
    oracle: classes,
    /** The hierarchy of an earlier run that differed only in k or in what followed the cut. */
    dendrogram: kind.kindOf<Dendrogram>('the dendrogram of an earlier run', Array.isArray),
  },
} satisfies Schema;

export const evaluateSchema = {
  name: 'evaluate',
  argument: required(
    flag(orPath(classes), 'classes', 'a verb,class table; a verb with an empty class is scored as a class of its own'),
  ),
  options: {
    gold: required(gold),
    seeds: { ...verbs, help: 'the seeds that the classes were made from, which are then not scored' },
    randomSeed,
    json,
    warn,
    ...grouped('For the sum of squared errors and the silhouette:', {
      matrix: flag(orPath(kind.matrix), 'file', 'the table that was clustered'),
      silhouette: flag(silhouette, 'name', 'whose silhouette (default: usual)'),
      ...preparationOptions,
    }),
  },
} satisfies Schema;

const { gold: _, ...scoringOptions } = evaluateSchema.options;

export const evaluateValuesSchema = {
  name: 'evaluate',
  argument: required(classes),
  options: {
    ...scoringOptions,
    seeds: kind.verbs,
    matrix: kind.matrix,
    /** Listed verbs that have no class, such as a result's `missing`. Each is scored as a class of its own. */
    unclassed: kind.verbList,
    /** How many random clusterings the baselines average. */
    draws: wholeNumber(1),
  },
} satisfies Schema;
