import { meanOf } from '../../../algebra/sums.ts';
import type { Cases } from '../../cases.ts';
import { ROUNDING, valueIn } from './tree.ts';

export const LEAST_CASES = 2;
/** C4.5 asks more of a branch in a large node: a tenth of the mean class, up to this. */
const MOST_LEAST_CASES = 25;

/**
 * The cases of a node, sorted by each feature from the greatest value down, each as its value's rank and its own
 * number in one integer. Cases at a feature's least value are left out: most of a verb's features are 0.
 */
export interface Sorted {
  readonly starts: Int32Array;
  readonly entries: Int32Array;
}

const CASE_BITS = 16;
const CASE_MASK = (1 << CASE_BITS) - 1;

export function sortCases({ matrix: { verbs, features, values } }: Cases): Sorted {
  const starts = new Int32Array(features.length + 1);
  const entries = new Int32Array(values.length);
  for (let feature = 0, end = 0; feature < features.length; feature++) {
    const column = verbs.map((_, verb) => values[verb * features.length + feature]);
    const ranks = new Map([...new Set(column)].sort((a, b) => a - b).map((value, rank) => [value, rank]));
    for (const [verb, value] of column.entries()) {
      const rank = ranks.get(value);
      if (rank) entries[end++] = (rank << CASE_BITS) | verb;
    }
    entries.subarray(starts[feature], end).sort().reverse();
    starts[feature + 1] = end;
  }
  return { starts, entries: entries.slice(0, starts[features.length]) };
}

/** Copies the cases for which `keep` is 1. */
export function keepCases({ starts, entries }: Sorted, keep: Uint8Array, into: Sorted): Sorted {
  const kept = into.entries;
  for (let feature = 1, i = 0, end = 0; feature < starts.length; feature++) {
    for (const stop = starts[feature]; i < stop; i++) {
      kept[end] = entries[i];
      end += keep[entries[i] & CASE_MASK];
    }
    into.starts[feature] = end;
  }
  return into;
}

export interface Cut {
  readonly feature: number;
  /** Halfway between the values on either side. */
  readonly middle: number;
  /** In bits a case. */
  readonly gain: number;
  readonly splitInformation: number;
  /** How many cuts this one was chosen from: those allowed, or as many gaps like its own as fit in the range, if fewer. */
  readonly candidates: number;
}

/** Weights are rounded to whole units, so that entropies can be read from a table. It is about this long, to stay in cache. */
const UNITS = 1 << 18;
const LEAST_UNITS_A_CASE = 128;

/** w log₂ w for each weight. */
let bitsTable = new Float64Array();

function bitsUpTo(weight: number): Float64Array {
  if (bitsTable.length <= weight) bitsTable = new Float64Array(weight + 1).map((_, w) => w && w * Math.log2(w));
  return bitsTable;
}

/** Finds each feature's cut with the best information gain. */
export class Cutter {
  readonly #oneCase: number;
  readonly #bits: Float64Array;
  /** Each feature's least value, which the sorted cases leave out. */
  readonly #floors: number[];
  readonly #classWeights: Int32Array;
  readonly #above: Int32Array;

  constructor(private readonly cases: Cases) {
    const { labels, classes, matrix } = cases;
    this.#oneCase = Math.max(LEAST_UNITS_A_CASE, Math.floor(UNITS / labels.length));
    // Each weight may have been rounded up.
    this.#bits = bitsUpTo(labels.length * (this.#oneCase + 1));
    this.#floors = matrix.features.map((_, feature) =>
      matrix.verbs.reduce((least, _verb, row) => Math.min(least, valueIn(cases, row, feature)), Infinity),
    );
    this.#classWeights = new Int32Array(classes.length);
    this.#above = new Int32Array(classes.length);
  }

  inUnits(weights: Float64Array): Int32Array {
    const units = new Int32Array(weights.length);
    for (let row = 0; row < units.length; row++) units[row] = Math.max(1, Math.round(weights[row] * this.#oneCase));
    return units;
  }

  /** `sorted` holds the cases of `rows`, and `weights` are in units. */
  bestCuts({ starts, entries }: Sorted, rows: readonly number[], weights: Int32Array): Cut[] {
    const [bits, above, classWeights, { cases }] = [this.#bits, this.#above, this.#classWeights.fill(0), this];
    const { labels } = cases;
    let total = 0;
    for (const row of rows) {
      classWeights[labels[row]] += weights[row];
      total += weights[row];
    }
    const classBits = classWeights.reduce((sum, weight) => sum + bits[weight], 0);
    const tenth = Math.ceil(total / above.length / 10);
    const least = Math.min(Math.max(LEAST_CASES * this.#oneCase, tenth), MOST_LEAST_CASES * this.#oneCase);
    const cuts: Cut[] = [];
    for (let feature = 0; feature < starts.length - 1; feature++) {
      const start = starts[feature];
      const end = starts[feature + 1];
      if (end === start) continue;
      for (let label = 0; label < above.length; label++) above[label] = 0;
      let weightAbove = 0;
      let cellBits = classBits;
      let allowed = 0;
      let best = Infinity;
      let bestWeight = 0;
      let lowestAbove = 0;
      for (let i = start; i < end; i++) {
        const verb = entries[i] & CASE_MASK;
        const weight = weights[verb];
        const up = above[labels[verb]];
        const down = classWeights[labels[verb]] - up;
        cellBits += bits[up + weight] - bits[up] + (bits[down - weight] - bits[down]);
        above[labels[verb]] = up + weight;
        weightAbove += weight;
        if (weightAbove < least || (i + 1 < end && (entries[i] ^ entries[i + 1]) <= CASE_MASK)) continue;
        if (total - weightAbove < least) break;
        allowed++;
        const remaining = bits[weightAbove] + bits[total - weightAbove] - cellBits;
        // Of equal cuts the lowest wins, whatever the rounding.
        if (remaining > best + 1e-6) continue;
        best = remaining;
        bestWeight = weightAbove;
        lowestAbove = i;
      }
      if (allowed === 0) continue;
      const upper = this.#valueAt(entries, lowestAbove, end, feature);
      const lower = this.#valueAt(entries, lowestAbove + 1, end, feature);
      const range =
        this.#valueAt(entries, start, end, feature) - this.#valueAt(entries, start + rows.length - 1, end, feature);
      const middle = (lower + upper) / 2;
      cuts.push({
        feature,
        // Between neighbouring numbers, the middle may round up to the upper one.
        middle: middle < upper ? middle : lower,
        gain: (bits[total] - classBits - best) / total,
        splitInformation: (bits[total] - bits[bestWeight] - bits[total - bestWeight]) / total,
        candidates: Math.min(allowed, range / (upper - lower)),
      });
    }
    return cuts;
  }

  #valueAt(entries: Int32Array, place: number, end: number, feature: number): number {
    return place < end ? valueIn(this.cases, entries[place] & CASE_MASK, feature) : this.#floors[feature];
  }
}

/** A gain ratio this near the best ties with it, and the greater gain wins. */
const NEAR = 0.999;

/** Among the cuts with at least average gain, once each has paid for its candidates, the one with the best gain ratio. */
export function chooseCut(cuts: readonly Cut[], cases: number): Cut | undefined {
  const gains = cuts.map(({ gain, candidates }) => gain - Math.log2(candidates) / cases);
  const average = meanOf(gains.filter((gain) => gain > ROUNDING));
  let chosen: Cut | undefined;
  let [bestRatio, bestGain] = [0, 0];
  for (let i = 0; i < cuts.length; i++) {
    const gain = gains[i];
    const ratio = gain / cuts[i].splitInformation;
    const isBetter = ratio > bestRatio + ROUNDING || (ratio > NEAR * bestRatio && gain > bestGain + ROUNDING);
    if (isBetter && gain >= average - ROUNDING) [chosen, bestRatio, bestGain] = [cuts[i], ratio, gain];
  }
  return chosen;
}
