import { sumOf } from '../algebra/sums.ts';
import { InputError } from '../core/errors.ts';
import { named } from '../core/named.ts';
import { commandName, offPage, optionName } from '../core/options.ts';
import { DEFAULT_RANDOM_SEED, type Random, seededRandom } from '../core/random.ts';
import { type Matrix, rowOf } from '../core/shapes.ts';
import { checkMatrix, refuseNegatives, refuseZeroRows } from './checks.ts';
import { addedRefinements } from './columns.ts';

const SMOOTHING = 0.5;
/** A feature belongs to a verb's set from this probability on. */
const CUT_OFF = 0.01;

interface Variant {
  readonly description: string;
  readonly of: (counts: Float64Array, random: Random) => Float64Array;
}

/** The thesis's manipulations of a verb's frequencies (5.1.2). */
export const variants = {
  original: { description: 'the frequencies as they are', of: (counts) => counts },
  strengthened: { description: 'each frequency squared', of: (counts) => counts.map((count) => count * count) },
  smoothed: { description: '0.5 added to each frequency', of: (counts) => counts.map((count) => count + SMOOTHING) },
  noisy: {
    description: "random amounts added, which sum to the verb's frequency",
    of(counts, random) {
      const noise = counts.map(() => 1 - random());
      const scale = sumOf(counts) / sumOf(noise);
      return counts.map((count, feature) => count + scale * noise[feature]);
    },
  },
} satisfies Record<string, Variant>;

interface ValueKind {
  readonly description: string;
  readonly of: (count: number, total: number) => number;
}

export const valueKinds = {
  freq: { description: 'frequencies: the numbers as they stand', of: (count) => count },
  prob: { description: "probabilities: each over the verb's total", of: (count, total) => count / total },
  bin: {
    description: 'binaries: 1 where the probability is 1% or more',
    of: (count, total) => Number(count / total >= CUT_OFF),
  },
} satisfies Record<string, ValueKind>;

export type ValuesName = keyof typeof valueKinds;
export type VariantName = keyof typeof variants;

export interface ValueOptions {
  readonly values?: ValuesName;
  readonly variant?: VariantName;
  readonly randomSeed?: number;
}

/** `describe` without its checks: a row of zeros stays one. For a table that passed them and has since lost columns. */
export function transformValues(counts: Matrix, options: ValueOptions): Matrix {
  const kind = named<ValueKind>(valueKinds, options.values ?? 'freq', 'kind of values');
  const variant = named<Variant>(variants, options.variant ?? 'original', 'variant');
  const isSets = kind === valueKinds.bin && counts.values.every((value) => value === 0 || value === 1);
  if (variant === variants.original && (kind === valueKinds.freq || isSets)) return counts;

  const random = seededRandom(options.randomSeed ?? DEFAULT_RANDOM_SEED);
  const added = addedRefinements(counts.features);
  const coarseSum = (row: Float64Array): number => row.reduce((sum, value, f) => (added[f] ? sum : sum + value), 0);
  const values = new Float64Array(counts.values.length);
  for (const verb of counts.verbs.keys()) {
    const original = rowOf(counts, verb);
    const row = variant.of(original, random);
    // The verb's frequency grows as its row does.
    const total = ((counts.totals?.[verb] ?? coarseSum(original)) / sumOf(original) || 1) * sumOf(row);
    for (let f = 0; f < row.length; f++) values[verb * row.length + f] = row[f] && kind.of(row[f], total);
  }
  return { verbs: counts.verbs, features: counts.features, values };
}

/**
 * Turns frequencies into one of the thesis's twelve kinds of distribution. A verb's frequency is its entry in `totals`,
 * or else the sum of its row, less the refinements that stand beside their frames.
 */
export function describe(counts: Matrix, options: ValueOptions = {}): Matrix {
  const { values = 'freq', variant = 'original' } = options;
  checkMatrix(counts);
  if (values !== 'freq' || variant !== 'original') refuseNegatives(counts, 'a distribution');
  if (values !== 'freq' && variant !== 'smoothed') refuseZeroRows(counts, 'a distribution');
  if (variant === 'smoothed' && counts.values.every((value) => value <= 1) && !counts.values.every(Number.isInteger))
    throw new InputError(
      'Smoothing adds 0.5 to each frequency, and this table holds probabilities, which that would drown.',
      offPage(
        `Give frequencies, as ${commandName('features')} does with ${optionName('values', 'freq')}.`,
        'Choose other features.',
      ),
    );
  return transformValues(counts, options);
}
