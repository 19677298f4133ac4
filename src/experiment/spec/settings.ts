import { z } from 'zod';
import { linkages } from '../../cluster/linkages.ts';
import { measures } from '../../cluster/measures.ts';
import { silhouettes } from '../../evaluate/cohesion.ts';
import { scores } from '../../evaluate/scores.ts';
import { valueKinds, variants } from '../../features/values.ts';
import { algorithms } from '../../papers/algorithms.ts';
import { MODES } from '../../papers/schulte-im-walde/descriptions.ts';
import { PP_CHOICES } from '../../papers/schulte-im-walde/prepositions.ts';
import { selectors } from '../../papers/selectors.ts';
import { methods } from '../../study/methods.ts';
import { spaces } from '../../study/spaces.ts';
import { GROUPS } from '../estimate.ts';
import { measurements } from '../measurements.ts';
import { flag, listOf, nameIn, number, oneOf, record, text, wholeNumber } from './fields.ts';

const MOST_REPEATS = 10_000;
const A_SHARE = 'Give a share above 0, up to 1.';

/** Everything that a spec can set, from the data to the score. */
export const SETTINGS = {
  source: z.union([text.transform((path) => [path]), listOf(text)], 'Give a path, or a list of paths.'),
  lang: text,
  table: text,
  gold: text,
  classes: listOf(text),
  verbs: z.union(
    [
      text,
      record({ uses: z.tuple([number, number]), perWords: wholeNumber(1, 1e12).optional() }),
      record({ random: wholeNumber(1) }),
    ],
    'Give a file, { uses: [least, most] } or { random: number }.',
  ),
  seeds: z.union([wholeNumber(1), z.string().min(1)], 'Give a file, or how many seeds to draw from each class.'),
  sample: number.gt(0, A_SHARE).max(1, A_SHARE),

  method: nameIn(methods),
  useSeeds: flag,
  assignAll: flag,
  space: nameIn(spaces),
  ppMode: oneOf(MODES),
  pps: oneOf(PP_CHOICES),
  preferenceMode: oneOf(MODES),
  slots: listOf(text),
  combinations: flag,
  nounClasses: oneOf([15, 3, 2]),
  withoutFrames: listOf(text),
  values: nameIn(valueKinds),
  variant: nameIn(variants),

  select: nameIn(selectors),
  features: wholeNumber(1),
  threshold: number,
  objective: nameIn(scores),
  measure: nameIn(measures),
  algorithm: nameIn(algorithms),
  linkage: nameIn(linkages),
  refine: oneOf(['kmeans']),
  starts: wholeNumber(1, MOST_REPEATS),
  folds: wholeNumber(2),
  trials: wholeNumber(1, 1000),
  k: z.union(
    [
      wholeNumber(1),
      z.string().regex(/^([1-9]\d*C|auto)$/, 'Give a whole number, a multiple of C such as 2C, or auto.'),
    ],
    'Give a whole number, a multiple of C such as 2C, or auto.',
  ),
  repeats: wholeNumber(1, MOST_REPEATS),
  reruns: wholeNumber(0, GROUPS),
  randomSeed: wholeNumber(0),

  score: nameIn(measurements),
  show: oneOf(['result', 'start', 'baseline', 'upperBound']),
  take: oneOf(['mean', 'best']),
  scoreSeeds: flag,
  scoreClasses: listOf(text),
  silhouette: nameIn(silhouettes),
  verb: text,
};

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export type Settings = { readonly [Name in SettingName]?: z.output<(typeof SETTINGS)[Name]> };

export const pick = <Name extends SettingName>(settings: Settings, names: readonly Name[]): Pick<Settings, Name> =>
  Object.fromEntries(names.flatMap((name) => (settings[name] == null ? [] : [[name, settings[name]]]))) as Settings;
