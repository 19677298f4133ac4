import { meanOf } from '../algebra/sums.ts';
import { hashText, mix } from './hash.ts';

/**
 * Uncertainty comes from a jackknife. Verbs and repeats are dealt into groups, and every score is taken again with each
 * group left out. A verb is in the same group everywhere, so any mean or difference of scores, even across tasks that
 * share verbs, gets its standard error by the same sums.
 */
export const GROUPS = 21;
const DEGREES_OF_FREEDOM = GROUPS - 1;
/** Student's t for a 95% interval. */
const T_95 = 2.086;

/** 0 stands for all the data, and any other for the data without that group. */
export const SAMPLES = Array.from({ length: GROUPS + 1 }, (_, sample) => sample);

export const groupOfVerb = (verb: string): number => 1 + ((mix(hashText(verb), 0) >>> 0) % GROUPS);
export const groupOfRepeat = (repeat: number): number => 1 + (repeat % GROUPS);

/** A value in each of the `SAMPLES`. */
export type Estimate = readonly number[];

export const greatest = <Item>(items: readonly Item[], of: (item: Item) => number): Item =>
  items.map((item) => ({ item, value: of(item) })).reduce((best, next) => (next.value > best.value ? next : best)).item;

export const exactly = (value: number): Estimate => SAMPLES.map(() => value);

/**
 * Scoring fixed clusters again misses the luck of the clustering itself. `reclustered` has the first samples' scores
 * when their verbs are clustered anew. Half its mean squared shift is the variance of that luck, and joins the rest.
 */
export function withLuck(estimate: Estimate, reclustered: readonly number[]): Estimate {
  const scale = Math.sqrt(GROUPS / DEGREES_OF_FREEDOM / (2 * reclustered.length));
  return estimate.map((value, sample) =>
    sample >= 1 && sample <= reclustered.length ? value + scale * (reclustered[sample - 1] - value) : value,
  );
}

export const meanEstimate = (parts: readonly Estimate[]): Estimate =>
  SAMPLES.map((sample) => meanOf(parts.map((part) => part[sample])));

export const difference = (first: Estimate, second: Estimate): Estimate =>
  SAMPLES.map((sample) => first[sample] - second[sample]);

export function standardError([whole, ...samples]: Estimate): number {
  const shifts = samples.map((value) => value - whole);
  const centre = meanOf(shifts);
  return Math.sqrt(DEGREES_OF_FREEDOM * meanOf(shifts.map((shift) => (shift - centre) ** 2)));
}

export function interval(estimate: Estimate): [low: number, high: number] {
  const margin = T_95 * standardError(estimate);
  return [estimate[0] - margin, estimate[0] + margin];
}

/** The two-sided p-value against a true value of 0. For even degrees of freedom, Student's t has a finite series. */
export function pValue(estimate: Estimate): number {
  const angle = Math.atan2(Math.abs(estimate[0]), standardError(estimate) * Math.sqrt(DEGREES_OF_FREEDOM));
  let sum = 0;
  for (let i = 1, term = 1; i < DEGREES_OF_FREEDOM; i += 2) {
    sum += term;
    term *= (i / (i + 1)) * Math.cos(angle) ** 2;
  }
  return Math.max(0, 1 - Math.sin(angle) * sum);
}
