import {
  type Dense,
  denseRow,
  firstColumns,
  gram,
  multiply,
  multiplyTransposed,
  pickRows,
  solveRidge,
  transpose,
  unitRows,
  zeros,
} from '../../algebra/dense.ts';
import { largest } from '../../algebra/largest.ts';
import { addTo, rowRange, squaredLengths } from '../../algebra/rows.ts';
import { meanOf, sumOf } from '../../algebra/sums.ts';
import { towardCoordinated } from './coordination.ts';
import type { LexiconCounts } from './evidence.ts';

export type Adjustment = (vectors: Dense, evidence: LexiconCounts) => Dense;

/** In verbs that show no effect. Without it a small lexicon would take a class for a band of frequency. */
const RIDGE_PENALTY = 100;

/** Takes out a share of what the predictors, which are around 0, predict by least squares. */
function lessPredicted(vectors: Dense, predictors: Dense, learnedFrom: number, share: number): Dense {
  const known = transpose(rowRange(predictors, 0, learnedFrom));
  const ridge = (RIDGE_PENALTY * meanOf(squaredLengths(known))) / learnedFrom;
  const effects = solveRidge(gram(known), multiply(known, rowRange(vectors, 0, learnedFrom)), ridge + 1e-6);
  const rest = { ...vectors, values: vectors.values.slice() };
  addTo(rest.values, multiply(predictors, effects).values, -share);
  return unitRows(rest);
}

/** The effect of frequency is a curve: the rarest and the commonest verbs are each odd in their own way. */
const POWERS = 3;
/** In logarithms of uses. With about this unit the powers are of a size, and are doubted alike. */
const FREQUENCY_UNIT = 2;

/** Rare verbs resemble each other in what they lack. */
const withoutFrequency: Adjustment = (vectors, { profile: { uses }, weights }) => {
  const least = uses.subarray(0, weights.length).reduce((a, b) => Math.min(a, b));
  const around0 = (values: Float32Array): Float32Array => {
    const mean = meanOf(values.subarray(0, weights.length));
    return values.map((value) => value - mean);
  };
  const logs = around0(Float32Array.from(uses, (count) => Math.log(Math.max(count, least)) / FREQUENCY_UNIT));
  const powers = zeros(POWERS, logs.length);
  for (let i = 0; i < POWERS; i++) denseRow(powers, i).set(around0(logs.map((log) => log ** (i + 1))));
  return lessPredicted(vectors, transpose(powers), weights.length, 1);
};

const GENRES = 5;

/** The first axes of the context words are genres. Verbs should not be alike just for standing in recipes. */
const withLessGenre: Adjustment = (vectors, { context, weights }) =>
  lessPredicted(vectors, firstColumns(context().verbs, GENRES), weights.length, 0.5);

const NEIGHBOURS = 10;
/** Rarer verbs are seldom chosen, and a search among all would grow with the square of the lexicon. */
const CANDIDATES = 3000;
const BATCH = 512;
/** A rare verb must be nearer, by up to this much in cosine, to be taken as a neighbour. */
const DISTRUST = 0.25;
const pullOn = (uses: number): number => 0.1 + 40 / (70 + uses);

/** Draws each verb toward its neighbours among the commonest verbs, and the rarer it is the further. */
const towardNeighbours: Adjustment = (vectors, { profile, weights }) => {
  const candidates = [...weights.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, CANDIDATES);
  const known = pickRows(vectors, candidates);
  const favour = Float32Array.from(candidates, (verb) => DISTRUST * weights[verb]);
  const merits = new Float32Array(known.rows);
  const moved = zeros(vectors.rows, vectors.columns);
  for (let first = 0; first < vectors.rows; first += BATCH) {
    const cosines = multiplyTransposed(rowRange(vectors, first, first + BATCH), known);
    for (let verb = first; verb < first + cosines.rows; verb++) {
      const similarity = denseRow(cosines, verb - first);
      for (let i = 0; i < merits.length; i++) merits[i] = similarity[i] + favour[i];
      const neighbours = largest(merits, NEIGHBOURS + 1).filter((i) => candidates[i] !== verb && similarity[i] > 0);
      const all = sumOf(neighbours.map((i) => similarity[i] ** 2));
      const [row, pull] = [denseRow(moved, verb), pullOn(profile.uses[verb])];
      addTo(row, denseRow(vectors, verb), 1 - pull);
      for (const i of neighbours) addTo(row, denseRow(known, i), (pull * similarity[i] ** 2) / all);
    }
  }
  return unitRows(moved);
};

/** In the order in which they are made. */
export const adjustments: Readonly<Record<string, Adjustment>> = {
  frequency: withoutFrequency,
  genre: withLessGenre,
  coordination: towardCoordinated,
  neighbours: towardNeighbours,
};
