import type { Comparison, Contrast, Trait } from './findings.ts';
import { roundedShare } from './share.ts';
import { kindOf, type TraitKey, traitOf } from './traits.ts';
import type { Usage } from './usage.ts';

export type ShareOf = (trait: TraitKey) => number;

/** A trait that stands out, before it is put into words. */
export interface Standout {
  readonly key: TraitKey;
  readonly share: number;
  readonly otherShare: number;
  readonly weight: number;
}

/** How many traits of each kind make a description that a reader takes in at a glance, in the order given. */
export type Quota = Partial<Record<Trait['kind'], number>>;
export const FULL: Quota = { frame: 3, alternation: 2, preposition: 2, head: 7, link: 3, marker: 2 };
export const BRIEF: Quota = { frame: 1, alternation: 1, preposition: 1, head: 3, link: 1 };

const LEAST_RATIO = 1.5;
/** Rarer than this, a trait's absence elsewhere is no news. */
const LEAST_SHARE = 2e-4;

/** One side does not share a trait with another that has it this many times as often. */
const MOST_DISPARITY = 10;

export const isShared = (share: number, otherShare: number): boolean =>
  MOST_DISPARITY * Math.min(share, otherShare) >= Math.max(share, otherShare);

/** A term of the Kullback-Leibler divergence: high for what is both frequent here and rare there. */
export function weigh(share: number, otherShare: number): number {
  const ratio = share / (otherShare + LEAST_SHARE);
  return ratio < LEAST_RATIO ? 0 : share * Math.log(ratio);
}

export const strongestFirst = (standouts: Standout[]): Standout[] =>
  standouts.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);

/** What most of some verbs show much more often than others do. */
export function standouts(usage: Usage, otherShareOf: ShareOf): Standout[] {
  const found: Standout[] = [];
  for (const [key, { share, shareOfRest, common, count }] of usage) {
    // One verb's habit is no trait of its class.
    if (shareOfRest < share / 3) continue;
    const otherShare = otherShareOf(key);
    // Less its sampling error, so that a few sightings are not taken for a habit.
    const weight = weigh(common * Math.max(0, 1 - 1.4 / Math.sqrt(count)), otherShare);
    if (weight > 0) found.push({ key, share, otherShare, weight });
  }
  return strongestFirst(found);
}

/** The first few of each kind. */
export function withinQuota(ranked: readonly Standout[], quota: Quota): Standout[] {
  const byKind = new Map(Object.keys(quota).map((kind): [string, Standout[]] => [kind, []]));
  for (const standout of ranked) {
    const kind = kindOf(standout.key);
    const taken = byKind.get(kind);
    if (taken && taken.length < (quota[kind] ?? 0)) taken.push(standout);
  }
  return [...byKind.values()].flat();
}

export const inWords = (ranked: readonly Standout[], quota: Quota, language: string): Contrast[] =>
  withinQuota(ranked, quota).map(({ key, share, otherShare }) => ({
    ...traitOf(key, language),
    share: roundedShare(share),
    otherShare: roundedShare(otherShare),
  }));

const shareIn =
  (usage: Usage): ShareOf =>
  (key) =>
    usage.get(key)?.share ?? 0;

/** How two verbs, two classes or the same verbs in two corpora differ, and what sets both apart from the lexicon. */
export function compareUsages(first: Usage, second: Usage, lexiconShareOf: ShareOf, language: string): Comparison {
  const inSecond = new Map(standouts(second, lexiconShareOf).map((standout) => [standout.key, standout]));
  const shared = standouts(first, lexiconShareOf).map((standout) => {
    const { share = 0, weight = 0 } = inSecond.get(standout.key) ?? {};
    const least = isShared(standout.share, share) ? Math.min(standout.weight, weight) : 0;
    return { ...standout, share: (standout.share + share) / 2, weight: least };
  });
  return {
    first: inWords(standouts(first, shareIn(second)), FULL, language),
    second: inWords(standouts(second, shareIn(first)), FULL, language),
    shared: inWords(strongestFirst(shared), FULL, language),
  };
}
