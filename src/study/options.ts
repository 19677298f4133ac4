// The options that say what is classed and how. Commands and the explorer's requests are checked against them alike.
import type { LinkageName } from '../cluster/linkages.ts';
import type { MeasureName } from '../cluster/measures.ts';
import { classes, entryName, names, oneOf, orPath, path, toggle, verbs, wholeNumber } from '../core/schema/kinds.ts';
import { flag } from '../core/schema/schema.ts';
import { json, randomSeed, sourceOptions } from '../core/schema/shared.ts';
import type { ValuesName, VariantName } from '../features/values.ts';
import type { AlgorithmName } from '../papers/algorithms.ts';
import type { SelectorName } from '../papers/selectors.ts';

/** What the explorer's page sets for a run. */
export const settingOptions = {
  // Its range depends on the verbs, so it is checked again with them.
  k: flag(wholeNumber(0), 'number', 'the number of classes'),
  assignAll: toggle('put every verb into one of the seeded classes'),
  method: flag(entryName(), 'name', 'how classes are found (default: auto)'),
  space: flag(entryName(), 'name', "the features (default: the method's own)"),
};

export const listOptions = {
  verbs: flag(orPath(verbs), 'file', 'a list of verbs, or a table with a verb column'),
  seeds: flag(orPath(classes), 'file', 'known verbs of each class: a verb,class table or VerbNet folder'),
  gold: flag(orPath(classes), 'file', 'classes to score against: a verb,class table or VerbNet folder'),
};

export const classingOptions = { ...listOptions, ...settingOptions, ...sourceOptions, randomSeed, json };

export const exploreOptions = {
  work: flag(path, 'folder', 'where the work is kept (default: verbarium-work)'),
  port: flag(wholeNumber(0, 65_535), 'number', 'the port; if it is busy, a free one is taken (default: 7420)'),
  ...classingOptions,
};

export const oracle = flag(orPath(classes), 'file', 'the right classes, for set-ups that learn from the answers');

const mode = oneOf('substitute', 'add');

/** They vary the thesis's descriptions of a verb. */
export const descriptionOptions = {
  pps: flag(oneOf('argument', 'chosen', 'all'), 'which', 'the PPs that refine frames (default: chosen)'),
  ppMode: flag(mode, 'mode', 'whether PPs replace their frames or stand beside them'),
  preferenceMode: flag(mode, 'mode', 'the same for noun classes (default: add)'),
  slots: flag(names, 'slot', 'slots with noun classes: chosen (the default), all-np, all, or such as na or na.object'),
  combinations: toggle("one feature for each combination of a frame's slots"),
  nounClasses: flag(oneOf(15, 3, 2), 'number', 'how many noun classes (default: 15)'),
};

/** They say how a table's verbs are compared. */
export const preparationOptions = {
  measure: flag(entryName<MeasureName>(), 'name', 'how verbs are compared (default: euclidean)'),
  values: flag(
    entryName<ValuesName>(),
    'name',
    'freq, prob or bin (default: prob for a divergence, bin for sets, or else freq)',
  ),
  variant: flag(entryName<VariantName>(), 'name', 'a change to the frequencies first (default: original)'),
  withoutFrames: flag(names, 'frame', 'delete these frames with their refinements, such as nd ndp, or "x*"'),
  pad: flag(wholeNumber(1), 'number', 'add columns of zeros, up to this many in all'),
};

/** They choose the steps of a paper's set-up. */
export const stepOptions = {
  algorithm: flag(entryName<AlgorithmName>(), 'name', 'how clusters are found'),
  linkage: flag(entryName<LinkageName>(), 'name', 'how a hierarchy compares clusters'),
  refine: flag(oneOf('kmeans'), 'name', 'reorganise the clusters afterwards'),
  select: flag(entryName<SelectorName>(), 'name', 'the feature set'),
};
