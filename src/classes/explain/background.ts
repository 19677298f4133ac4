import { once } from '../../core/once.ts';
import type { Profile } from '../../profile/profile.ts';
import type { TraitKey } from './traits.ts';
import { TraitTable } from './usage.ts';

/** What is usual in a lexicon, for a verb or a class to be held against. */
export interface Background {
  /** The mean share of uses that show each trait. Those left out are as good as never seen. */
  readonly shares: ReadonlyMap<TraitKey, number>;
  /** How often each word fills a slot of any verb. Rare words are left out. */
  readonly wordCounts: ReadonlyMap<string, number>;
}

const LEAST_SHARE = 4e-5;
const LEAST_WORD_COUNT = 5;

function countWords(
  { roles, words, role, word, count, offsets }: Profile,
  verbs: readonly number[],
): Map<string, number> {
  const counted = Uint8Array.from(roles, ({ kind }) => Number(kind === 'head' || kind === 'link'));
  const totals = new Float64Array(words.length);
  for (const verb of verbs)
    for (let row = offsets[verb]; row < offsets[verb + 1]; row++) totals[word[row]] += counted[role[row]] * count[row];
  const wordCounts = new Map<string, number>();
  for (let id = 1; id < words.length; id++) if (totals[id] >= LEAST_WORD_COUNT) wordCounts.set(words[id], totals[id]);
  return wordCounts;
}

/** `verbs` are the rows of those that have enough uses to be described. Their traits are taken from the thinned counts. */
export function backgroundOf(profile: Profile, thin: Profile, verbs: readonly number[]): Background {
  const shares = (): Background['shares'] => {
    const usage = new TraitTable(thin).usage(verbs, 1, ({ share }) => share >= LEAST_SHARE);
    return new Map([...usage].map(([key, { share }]) => [key, Number(share.toPrecision(3))]));
  };
  return lazyBackground(shares, () => countWords(profile, verbs));
}

/** A command needs one part or the other, and seldom both. */
export function lazyBackground(
  makeShares: () => Background['shares'],
  makeWordCounts: () => Background['wordCounts'],
): Background {
  const [shares, wordCounts] = [once(makeShares), once(makeWordCounts)];
  return {
    get shares() {
      return shares();
    },
    get wordCounts() {
      return wordCounts();
    },
  };
}
