import type { Sparse } from '../../algebra/sparse.ts';
import type { CountTable } from '../../features/tabulate.ts';

/** A count's weight, from the verb's total and from how often any verb has the feature. One of 0 or less is dropped. */
export type Weighting = (count: number, total: number, chance: number) => number;

/** A smaller share of a verb's counts is mostly chance, or the parser's slips. */
const FAINT_SHARE = 0.001;

/** Tells 1% from 0.1% nearly as clearly as 40% from 4%, since a rare frame can define a class. */
export const logShare: Weighting = (count, total) => Math.log(1 + count / total / FAINT_SHARE);

/** The same, but a word that any verb has often must be that much more frequent to count. */
export const logLift: Weighting = (count, total, chance) => Math.log(1 + count / total / (FAINT_SHARE + chance));

/** Pointwise mutual information, weighted more where there is more evidence of it. */
export const association: Weighting = (count, total, chance) => Math.sqrt(count) * Math.log(count / total / chance);

export interface Weighted extends Sparse {
  /** The word of each column. */
  readonly wordOf: Int32Array;
}

/** Flattens the features' frequencies, or the rarest would seem the most telling (Levy, Goldberg and Dagan 2015). */
const FLATTENING = 0.75;
/** A feature must be seen with one verb in this many, and in a large lexicon with several. */
const VERBS_PER_SIGHTING = 1000;

/** Rows of length 1, over the features that the first `learnedFrom` verbs share. They overwrite the table's. */
export function weighted(table: CountTable, weighting: Weighting, learnedFrom: number): Weighted {
  const sightings = new Int32Array(table.columns);
  const chance = new Float64Array(table.columns);
  for (let entry = 0; entry < table.starts[learnedFrom]; entry++) {
    sightings[table.indices[entry]]++;
    chance[table.indices[entry]] += table.values[entry];
  }
  const kept: number[] = [];
  const places = new Int32Array(table.columns).fill(-1);
  let all = 0;
  for (let column = 0; column < table.columns; column++) {
    all += chance[column] **= FLATTENING;
    if (sightings[column] > learnedFrom / VERBS_PER_SIGHTING) places[column] = kept.push(column) - 1;
  }

  const starts = new Int32Array(table.rows + 1);
  const { indices, values } = table;
  let end = 0;
  for (let verb = 0; verb < table.rows; verb++) {
    let [total, squared] = [0, 0];
    for (let entry = table.starts[verb]; entry < table.starts[verb + 1]; entry++) total += table.values[entry];
    for (let entry = table.starts[verb]; entry < table.starts[verb + 1]; entry++) {
      const column = table.indices[entry];
      const weight = places[column] < 0 ? 0 : weighting(table.values[entry], total, chance[column] / all);
      if (weight <= 0) continue;
      indices[end] = places[column];
      values[end++] = weight;
      squared += weight * weight;
    }
    for (let entry = starts[verb], length = Math.sqrt(squared); entry < end; entry++) values[entry] /= length;
    starts[verb + 1] = end;
  }
  const wordOf = Int32Array.from(kept, (column) => table.wordOf[column]);
  return {
    rows: table.rows,
    columns: kept.length,
    starts,
    indices: indices.subarray(0, end),
    values: values.subarray(0, end),
    wordOf,
  };
}
