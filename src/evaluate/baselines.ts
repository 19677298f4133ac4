import type { Labels } from '../cluster/labels.ts';
import { DEFAULT_RANDOM_SEED, type Random, seededRandom } from '../core/random.ts';
import { mapScores, type ScoreName, scoreNames, scores } from './scores.ts';
import { type Gold, tally } from './tally.ts';

export interface BaselineOptions {
  /** How many random clusterings the baseline of accuracy averages; the other scores take a tenth as many. */
  readonly draws?: number;
  readonly randomSeed?: number;
}

/** The English paper's 10,000 draws, or fewer if they would hold over `budget` verbs: a score over more verbs varies less. */
export const drawsFor = (verbs: number, budget = 3_000_000): number =>
  Math.min(10_000, Math.max(200, Math.round(budget / verbs)));

function dealEqually(labels: Labels, k: number, random: Random): void {
  for (let verb = 0; verb < labels.length; verb++) {
    const other = Math.floor(random() * (verb + 1));
    labels[verb] = labels[other];
    labels[other] = verb % k;
  }
}

/**
 * The mean scores of random clusterings and their standard errors, each as its paper draws them. For accuracy the k clusters have equal sizes;
 * for the others each verb draws a cluster.
 */
export function chanceScores(
  gold: Gold,
  k: number,
  options: BaselineOptions = {},
): Record<'means' | 'errors', Record<ScoreName, number>> {
  const labels = new Int32Array(gold.senses.length);
  const { draws = drawsFor(labels.length), randomSeed = DEFAULT_RANDOM_SEED } = options;
  const random = seededRandom(randomSeed);
  const means = mapScores(() => 0);
  const squares = mapScores(() => 0);
  const errors = mapScores(() => 0);
  const average = (names: readonly ScoreName[], times: number, deal: () => void): void => {
    for (let draw = 1; draw <= times; draw++) {
      deal();
      const table = tally(labels, gold);
      for (const name of names) {
        // Welford's method.
        const gap = scores[name].of(table) - means[name];
        means[name] += gap / draw;
        squares[name] += (gap * gap * (draw - 1)) / draw;
      }
    }
    for (const name of names) errors[name] = Math.sqrt(squares[name]) / times;
  };
  average(['accuracy'], draws, () => dealEqually(labels, k, random));
  const others = scoreNames.filter((name) => name !== 'accuracy');
  average(others, Math.ceil(draws / 10), () => labels.set(labels.map(() => Math.floor(random() * k))));
  return { means, errors };
}

export const baselines = (gold: Gold, k: number, options?: BaselineOptions): Record<ScoreName, number> =>
  chanceScores(gold, k, options).means;

/** The scores of the gold standard itself, once each ambiguous verb is left in its first class alone. */
export function upperBounds(gold: Gold): Record<ScoreName, number> {
  const table = tally(
    Int32Array.from(gold.senses, ([first]) => first),
    gold,
  );
  return mapScores((name) => scores[name].of(table));
}
