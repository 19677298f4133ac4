import type { RunSetUp } from './spec/set-up.ts';

/** A number to report: the score of one set-up, or the mean or the best of some such numbers. */
export type Quantity = { readonly setUp: RunSetUp } | { readonly take: 'mean' | 'best'; readonly parts: Quantity[] };

export const setUpsIn = (quantity: Quantity): RunSetUp[] =>
  'setUp' in quantity ? [quantity.setUp] : quantity.parts.flatMap(setUpsIn);
