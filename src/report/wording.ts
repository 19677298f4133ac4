import type { CorpusComparison } from '../classes/explain/findings.ts';
import { roundedShare } from '../classes/explain/share.ts';

/** A share of uses. Small shares keep a decimal, so that a rare head does not read as absent, nor nearly all as all. */
export function percent(exact: number): string {
  const share = roundedShare(exact);
  if (share >= 0.995 && share < 1) return '>99%';
  if (share > 0 && share < 0.0005) return '<0.1%';
  return `${(share * 100).toFixed(share > 0 && share < 0.0095 ? 1 : 0)}%`;
}

export const perMillionText = ({ perMillion: [here, there] }: CorpusComparison): string =>
  `Uses in a million tokens: ${here} here, ${there} there.`;

export const shortened = (text: string, length: number): string =>
  text.length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;
