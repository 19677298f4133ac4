import { type Estimate, interval } from '../estimate.ts';
import type { Lab } from '../lab.ts';
import { measurements } from '../measurements.ts';
import { type Quantity, setUpsIn } from '../quantity.ts';
import { usesOracle } from '../spec/set-up.ts';
import { pick, SETTING_NAMES, type Settings } from '../spec/settings.ts';
import { orUnavailable, Unavailable } from '../unavailable.ts';
import type { Result } from './exhibit.ts';
import { EMPTY, type ExhibitCell, fixed, numberCell } from './exhibit.ts';

export interface SectionResult extends Result {
  /** The id of its section. */
  readonly section: string;
}

export const joined = (labels: readonly string[]): string => labels.join(' / ');

export const decimalsOf = (quantity: Quantity): number => measurements[setUpsIn(quantity)[0].score].decimals;
export const scoreLabel = (quantity: Quantity): string => measurements[setUpsIn(quantity)[0].score].label;

const learnsFromGold = (quantity: Quantity): boolean =>
  'setUp' in quantity
    ? usesOracle(quantity.setUp) || quantity.setUp.take === 'best'
    : quantity.take === 'best' || quantity.parts.some(learnsFromGold);

function sharedSettings(quantity: Quantity): Settings {
  const [first, ...others] = setUpsIn(quantity);
  const isShared = (name: keyof Settings): boolean =>
    others.every((other) => JSON.stringify(other[name]) === JSON.stringify(first[name]));
  return pick(first, SETTING_NAMES.filter(isShared));
}

export function numbersOf(estimate: Estimate | Unavailable): Pick<Result, 'value' | 'low' | 'high' | 'problem'> {
  if (estimate instanceof Unavailable) return { problem: estimate.message };
  const [low, high] = interval(estimate);
  return { value: estimate[0], low, high };
}

export const resultOf = async (
  lab: Lab,
  quantity: Quantity,
  where: Pick<Result, 'row' | 'column' | 'published'>,
): Promise<Result> => ({
  ...where,
  settings: sharedSettings(quantity),
  oracle: learnsFromGold(quantity),
  ...numbersOf(await orUnavailable(lab.estimate(quantity))),
});

export function cellOf({ value, high, published, oracle, problem }: Partial<Result>, decimals: number): ExhibitCell {
  if (value === undefined) return { text: EMPTY, problem, published: published?.toFixed(decimals) };
  const margin = high !== undefined && high > value ? fixed(high - value, decimals) : undefined;
  return { ...numberCell(value, decimals, published), margin, oracle };
}
