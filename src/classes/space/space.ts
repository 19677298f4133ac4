import type { Dense } from '../../algebra/dense.ts';
import type { Profile } from '../../profile/profile.ts';
import { type Adjustment, adjustments } from './adjustments.ts';
import { centred, onMainAxes, sideBySide } from './axes.ts';
import { LexiconCounts, WHITENING } from './evidence.ts';
import { type View, views } from './views.ts';

const DIMENSIONS = 256;

/** Joins some views of the verbs on their main axes, and adjusts the result. */
export function spaceFrom(evidence: LexiconCounts, seen: readonly View[], steps: readonly Adjustment[]): Dense {
  const joined = sideBySide(seen.map(({ of, weight }) => ({ table: of(evidence), weight })));
  const vectors = centred(onMainAxes(joined, evidence.weights, DIMENSIONS, WHITENING), evidence.weights);
  return steps.reduce((adjusted, adjust) => adjust(adjusted, evidence), vectors);
}

/** A vector of length 1 for each verb. The space is learned from the first `learnedFrom` verbs alone. */
export const verbSpace = (profile: Profile, learnedFrom: number): Dense =>
  spaceFrom(new LexiconCounts(profile, learnedFrom), Object.values(views), Object.values(adjustments));
