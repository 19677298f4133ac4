import type { Dense } from '../../algebra/dense.ts';
import { multiplySparse } from '../../algebra/sparse.ts';
import { once } from '../../core/once.ts';
import { type FeatureKey, tabulate } from '../../features/tabulate.ts';
import type { Role } from '../../grammar/facts.ts';
import type { Profile } from '../../profile/profile.ts';
import { centred, sparseAxes, type Weights } from './axes.ts';
import { association, type Weighting, weighted } from './weighting.ts';

export interface Fitted {
  readonly verbs: Dense;
  /** A row for each feature, and its word. */
  readonly axes: Dense;
  readonly wordOf: Int32Array;
}

/** A verb with this many uses counts half, in squares, as much as a very frequent one when axes are fitted. */
const HALF_WEIGHT_USES = 200;
export const WHITENING = 0.25;

/** The counts of a lexicon, and the fits that more than one part of its space is made from. */
export class LexiconCounts {
  readonly weights: Weights;
  /** Verbs by their nouns in any slot. Its axes are the nouns' own vectors. */
  readonly nouns = once(() => this.fitWords(({ kind, tag }) => kind !== 'context' && tag === 'noun' && 'noun', 96));
  readonly context = once(() => this.fitWords(({ kind }) => kind === 'context' && 'near', 48));

  /** Everything is learned from the first `learnedFrom` verbs alone. */
  constructor(
    readonly profile: Profile,
    learnedFrom: number,
  ) {
    const uses = profile.uses.subarray(0, learnedFrom);
    this.weights = Float32Array.from(uses, (count) => Math.sqrt(count / (count + HALF_WEIGHT_USES)));
  }

  fit(place: (role: Role) => FeatureKey[], weighting: Weighting, dimensions: number, whitening: number): Fitted {
    const table = weighted(tabulate(this.profile, place), weighting, this.weights.length);
    const axes = sparseAxes(table, this.weights, dimensions, whitening);
    return { verbs: centred(multiplySparse(table, axes), this.weights), axes, wordOf: table.wordOf };
  }

  /** Verbs by the words of the roles that have a heading. */
  fitWords(featureKeyOf: (role: Role) => string | false, dimensions: number): Fitted {
    return this.fit(byWord(featureKeyOf), association, dimensions, WHITENING);
  }
}

export const byWord =
  (featureKeyOf: (role: Role) => string | false) =>
  (role: Role): FeatureKey[] => {
    const name = featureKeyOf(role);
    return name ? [{ name, byWord: true }] : [];
  };
