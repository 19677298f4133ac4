import {
  type Dense,
  denseRow,
  gram,
  multiplyTransposed,
  pickRows,
  solveRidge,
  transpose,
  zeros,
} from '../algebra/dense.ts';
import { largest } from '../algebra/largest.ts';
import { addTo, dot } from '../algebra/rows.ts';
import { meanOf } from '../algebra/sums.ts';
import { verbFinder } from '../profile/pick.ts';
import type { Similarity } from './discovery.ts';
import type { Lexicon } from './lexicon.ts';

export interface SimilarityOptions {
  /** Counter-examples. */
  readonly unlike?: readonly string[];
  /** The verbs to rank, however rare. By default, all that have enough uses. */
  readonly among?: readonly string[];
  /** How many verbs to list. By default the class and a few beyond it. */
  readonly top?: number;
}

/** A verb is within the class if it is this share as like the examples as the nearest few verbs are. */
const WITHIN = 0.7;
const NEAREST = 5;
/** However poor the nearest are, as when the examples are the whole of their class. */
const LEAST_SIMILARITY = 0.25;
/** Verbs of different classes are seldom more like each other than this. */
const CHANCE_SIMILARITY = 0.05;
const COUNTER_WEIGHT = 0.4;
const LEAST_LISTED = 20;
const MOST_LISTED = 100;
const BEYOND_THE_CLASS = 5;

/**
 * For each example, its part in a linear discriminant of the examples against the lexicon. A trait in which verbs
 * differ a lot anyway, such as transitivity, then counts for less than a rare one that the examples share.
 */
function discriminants(lexicon: Dense, examples: Dense): Dense {
  const scatter = gram(transpose(lexicon));
  // The spread along a typical axis. Only those that spread more are much damped.
  const ridge = dot(scatter.values, scatter.values) / lexicon.rows;
  return transpose(solveRidge(scatter, transpose(examples), ridge + 1e-6));
}

/** The discriminant of a weighted sum of examples, on a scale where that sum's own direction scores 1, as in a cosine. */
function directionOf(examples: Dense, parts: Dense, weights: readonly number[]): Dense {
  const [direction, sum] = [zeros(1, examples.columns), zeros(1, examples.columns)];
  for (const [i, weight] of weights.entries()) {
    addTo(direction.values, denseRow(parts, i), weight);
    addTo(sum.values, denseRow(examples, i), weight);
  }
  const scale = Math.sqrt(dot(sum.values, sum.values)) / (dot(direction.values, sum.values) || 1);
  return { ...direction, values: direction.values.map((value) => value * scale) };
}

/** Ranks the lexicon by what some verbs share, and ends their class, if they make one, well below its nearest verbs. */
export function rankBySimilarity(
  { entries, vectors, enoughUses }: Lexicon,
  verbs: readonly string[],
  { unlike = [], among, top }: SimilarityOptions,
): Omit<Similarity, 'verbs' | 'shared'> {
  const find = verbFinder(entries.map(({ verb }) => verb));
  const [like, notLike] = [find(verbs), find(unlike)];
  const given = [...like, ...notLike];
  const examples = pickRows(vectors, given);
  const parts = given.length === 1 ? examples : discriminants(vectors, examples);

  const weights = given.map((_, i) => (i < like.length ? 1 / like.length : -COUNTER_WEIGHT / notLike.length));
  const scores = multiplyTransposed(vectors, directionOf(examples, parts, weights)).values;
  const candidates = among && new Set(find(among));
  for (const [row, { uses }] of entries.entries())
    if (candidates ? !candidates.has(row) : uses < enoughUses) scores[row] = -Infinity;
  for (const row of given) scores[row] = -Infinity;

  const heldOut = like.map((_, left) => {
    const others = like.map((_, i) => Number(i !== left));
    return dot(denseRow(examples, left), directionOf(examples, parts, others).values);
  });
  const shareLittle = like.length > 1 && meanOf(heldOut) < CHANCE_SIMILARITY;
  // Of two verbs, neither is the odd one.
  const strays = shareLittle || like.length < 3 ? [] : like.filter((_, i) => heldOut[i] < CHANCE_SIMILARITY);

  const nearest = meanOf(largest(scores, NEAREST).map((row) => scores[row]));
  const bar = shareLittle ? Infinity : Math.max(WITHIN * nearest, LEAST_SIMILARITY);
  const within = scores.filter((score) => score >= bar).length;
  const listed = top ?? Math.min(MOST_LISTED, Math.max(LEAST_LISTED, within + BEYOND_THE_CLASS));
  const ranked = largest(scores, listed).map((row) => ({
    ...entries[row],
    similarity: Number(scores[row].toFixed(3)),
    within: scores[row] >= bar,
  }));
  return { shareLittle, strays: strays.map((row) => entries[row].verb), ranked };
}
