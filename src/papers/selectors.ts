import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { optionName } from '../core/options.ts';
import { DEFAULT_RANDOM_SEED, type Random, sample, seededRandom } from '../core/random.ts';
import type { Classification, Matrix } from '../core/shapes.ts';
import { type Cases, casesOf } from './cases.ts';
import { greedySelection, type Quality } from './schulte-im-walde/greedy.ts';
import { dashRanking } from './stevenson-joanis/dash.ts';
import { linguisticFeatures } from './stevenson-joanis/linguistic.ts';
import { featuresFromSeeds, mutualInformation } from './stevenson-joanis/seeded.ts';

export interface SelectOptions {
  readonly k: number;
  readonly seeds?: Classification;
  /** The names of the task's classes, for the linguistic choice. By default, those of the seeds. */
  readonly classNames?: readonly string[];
  /** How many features to keep. By default three a class, which is about the size of the paper's seed sets. */
  readonly features?: number;
  /** Keep the features with at least this mutual information, in bits, however many they are. */
  readonly threshold?: number;
  /** The `dashRanking` of an earlier run on the same values. */
  readonly ranking?: readonly number[];
  /** Scores a set of features against the right answers. */
  readonly quality?: Quality;
  readonly randomSeed?: number;
}

export interface Selector {
  readonly description: string;
  /** The options that it reads, beside k and the random seed. */
  readonly reads: readonly (keyof SelectOptions)[];
  readonly choose: (matrix: Matrix, options: SelectOptions, random: Random) => number[];
}

function needed<Value>(value: Value | undefined, what: string, option: string): Value {
  if (value !== undefined) return value;
  throw new InputError(`This way of selecting features needs ${what}.`, `Give them with ${option}.`);
}

const seedCases = (matrix: Matrix, { seeds }: SelectOptions): Cases =>
  casesOf(matrix, needed(seeds, 'seed verbs', optionName('seeds')));

const sizeOf = ({ features, k }: SelectOptions): number => features ?? 3 * k;

const greedy = (direction: 'bottom-up' | 'top-down', description: string): Selector => ({
  description,
  reads: ['quality'],
  choose: ({ features }, { quality }) =>
    greedySelection(features.length, direction, needed(quality, 'the right classes', optionName('oracle'))),
});

export const selectors = {
  full: { description: 'every feature', reads: [], choose: ({ features }) => [...features.keys()] },
  linguistic: {
    description: "those that the English paper's classes call for (a model-labelled choice)",
    reads: ['classNames', 'seeds'],
    choose: ({ features }, { classNames, seeds }) =>
      linguisticFeatures(
        features,
        needed(classNames ?? (seeds && [...seeds.keys()]), 'names of classes', optionName('classNames')),
      ),
  },
  dash: {
    description: "the first in Dash, Liu and Yao's entropy ranking",
    reads: ['features'],
    choose: (matrix, options) => (options.ranking ?? dashRanking(matrix)).slice(0, sizeOf(options)),
  },
  seed: {
    description: 'those that decision trees use to tell the seeds apart',
    reads: ['seeds'],
    choose: (matrix, options, random) => featuresFromSeeds(seedCases(matrix, options), random),
  },
  'mutual-information': {
    description: 'those that say most about the classes of the seeds',
    reads: ['seeds', 'features', 'threshold'],
    choose(matrix, options) {
      const { threshold } = options;
      const bits = mutualInformation(seedCases(matrix, options));
      const ranking = [...bits.keys()].sort((a, b) => bits[b] - bits[a]);
      if (threshold === undefined) return ranking.slice(0, sizeOf(options));
      if (bits[ranking[0]] >= threshold) return ranking.filter((f) => bits[f] >= threshold).slice(0, options.features);
      const problem = `No feature has ${threshold} bits of mutual information; the most is ${bits[ranking[0]].toFixed(3)}.`;
      throw new InputError(problem, 'Choose a lower threshold.');
    },
  },
  random: {
    description: 'a random set',
    reads: ['features'],
    choose: ({ features }, options, random) => sample([...features.keys()], sizeOf(options), random),
  },
  'bottom-up': greedy('bottom-up', 'added one by one while the score against the oracle rises'),
  'top-down': greedy('top-down', 'deleted one by one until the score against the oracle would fall'),
} satisfies Record<string, Selector>;

export type SelectorName = keyof typeof selectors;

export const selectorNamed = (name: string): Selector => named<Selector>(selectors, name, 'way of selecting features');

/** The chosen columns, in the table's order. */
export function selectFeatures(matrix: Matrix, name: SelectorName, options: SelectOptions): number[] {
  const random = seededRandom(options.randomSeed ?? DEFAULT_RANDOM_SEED);
  return selectorNamed(name)
    .choose(matrix, options, random)
    .sort((a, b) => a - b);
}
