import { meanOf } from '../../algebra/sums.ts';
import { difference, type Estimate, interval, pValue } from '../estimate.ts';
import type { Lab } from '../lab.ts';
import type { Plan } from '../plan.ts';
import { type Quantity, setUpsIn } from '../quantity.ts';
import type { Claim } from '../spec/schema.ts';
import { orUnavailable, Unavailable } from '../unavailable.ts';
import { EMPTY, type Exhibit, type ExhibitCell, type Result } from './exhibit.ts';
import { cellOf, decimalsOf, numbersOf, resultOf, scoreLabel } from './results.ts';

const VERDICTS = {
  held: 'the whole 95% interval of the difference is as expected',
  'leans for': 'the difference is as expected, but its interval reaches further',
  'leans against': 'the difference is not as expected, but part of its interval is',
  failed: 'no part of the interval is as expected',
  untested: 'the source cannot give it',
};

/** A paired test between two set-ups. The numbers are those of the first less the second. */
export interface Finding extends Pick<Result, 'value' | 'low' | 'high' | 'published' | 'problem'> {
  readonly claim: string;
  readonly verdict: keyof typeof VERDICTS;
  readonly score: string;
  readonly decimals: number;
  readonly expected: string;
  /** Two-sided, against no difference. */
  readonly p?: number;
  readonly sides: readonly Result[];
}

function verdictOn(estimate: Estimate, { above = -Infinity, below = Infinity }: Claim['expect']): Finding['verdict'] {
  const [[value], [low, high]] = [estimate, interval(estimate)];
  if (low > above && high < below) return 'held';
  if (high <= above || low >= below) return 'failed';
  return value > above && value < below ? 'leans for' : 'leans against';
}

function expectation({ above, below }: Claim['expect']): string {
  if (below === undefined) return `above ${above}`;
  return above === undefined ? `below ${below}` : `from ${above} to ${below}`;
}

/** What the tables' published figures make of a quantity, if they hold all its parts. */
function publishedOf(quantity: Quantity, known: ReadonlyMap<string, number>): number | undefined {
  if ('setUp' in quantity) return known.get(JSON.stringify(quantity));
  const parts = quantity.parts.flatMap((part) => publishedOf(part, known) ?? []);
  if (parts.length < quantity.parts.length) return known.get(JSON.stringify(quantity));
  return quantity.take === 'mean' ? meanOf(parts) : Math.max(...parts);
}

export function planClaim(claim: Claim, plan: Plan): (lab: Lab) => Promise<Finding> {
  const layers = claim.second ? [claim.first, claim.second] : [claim.first];
  const quantities = layers.map((layer) => plan.quantity([claim.with, layer]));
  if (new Set(quantities.map(scoreLabel)).size > 1)
    plan.refuse('compares two different scores', 'Set "score" once, under "with".');
  if (claim.second && JSON.stringify(setUpsIn(quantities[0])) === JSON.stringify(setUpsIn(quantities[1])))
    plan.refuse('compares a set-up with itself', 'Let "first" and "second" differ in a setting that has an effect.');

  return async (lab) => {
    const sides = await Promise.all(
      quantities.map((quantity, side) => {
        const column = layers[side].label ?? ['first', 'second'][side];
        return resultOf(lab, quantity, { row: claim.claim, column, published: publishedOf(quantity, plan.published) });
      }),
    );
    const estimates = Promise.all(quantities.map((quantity) => lab.estimate(quantity)));
    const apart = await orUnavailable(estimates.then((found) => found.reduce(difference)));
    const published = sides.flatMap((side) => side.published ?? []);
    const isTested = !(apart instanceof Unavailable);
    return {
      claim: claim.claim,
      verdict: isTested ? verdictOn(apart, claim.expect) : 'untested',
      score: scoreLabel(quantities[0]),
      decimals: decimalsOf(quantities[0]),
      ...numbersOf(apart),
      expected: expectation(claim.expect),
      p: isTested && claim.second ? pValue(apart) : undefined,
      published: published.length === sides.length ? published.reduce((first, second) => first - second) : undefined,
      sides,
    };
  };
}

function cellsOf({ verdict, score, decimals, sides, expected, p, ...numbers }: Finding): ExhibitCell[] {
  const side = (result?: Result): ExhibitCell[] =>
    result
      ? [{ text: result.column }, { ...cellOf(result, decimals), margin: undefined }]
      : [{ text: '' }, { text: '' }];
  const chance = p === undefined ? { text: EMPTY } : { text: p < 0.001 ? '<0.001' : p.toFixed(3), value: p };
  return [
    { text: verdict },
    { text: score },
    ...side(sides[0]),
    ...side(sides[1]),
    cellOf(numbers, decimals),
    { text: expected },
    chance,
  ];
}

export const claimsExhibit = (findings: readonly Finding[]): Exhibit => ({
  sheet: {
    headings: ['Claim'],
    isAboutMargins: true,
    // biome-ignore format: a list
    columns: [
      ['Verdict'], ['Score'], ['First', 'set-up'], ['First', 'score'], ['Second', 'set-up'], ['Second', 'score'],
      ['Difference'], ['Expected'], ['p'],
    ],
    rows: findings.map((finding) => ({ labels: [finding.claim], cells: cellsOf(finding) })),
  },
  remarks: Object.entries(VERDICTS)
    .filter(([name]) => findings.some(({ verdict }) => verdict === name))
    .map(([name, meaning]) => `“${name}”: ${meaning}.`),
  results: findings.flatMap(({ sides }) => sides),
});

export function tallyOf(findings: readonly Finding[]): string {
  const counts = Object.keys(VERDICTS).flatMap((name) => {
    const { length } = findings.filter(({ verdict }) => verdict === name);
    return length > 0 ? `${name}, ${length}` : [];
  });
  return `Each is a paired test of the first set-up less the second. Verdicts: ${counts.join('; ')}.`;
}
