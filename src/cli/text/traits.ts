import type { Comparison, Contrast, CorpusComparison, Trait } from '../../classes/explain/findings.ts';
import { percent, perMillionText } from '../../report/wording.ts';
import { bold, sections, table } from '../print.ts';

/** On one line, with the heads of one slot together: `NP V NP with-PP; object: cart, van`. */
export function traitsText(traits: readonly Trait[]): string {
  const groups = new Map<string, string[]>();
  for (const { label } of traits) {
    const [title, ...words] = label.split(': ');
    groups.set(title, [...(groups.get(title) ?? []), ...words]);
  }
  return [...groups].map(([title, words]) => (words.length > 0 ? `${title}: ${words.join(', ')}` : title)).join('; ');
}

function contrastText(title: string, sides: readonly [string, string], traits: readonly Contrast[]): string {
  const rows = traits.map(({ label, share, otherShare }) => [percent(share), percent(otherShare), label]);
  return rows.length === 0 ? '' : `${bold(title)}\n${table([...sides, ''], rows)}`;
}

export const comparisonText = ({ first, second, shared }: Comparison, [a, b]: readonly [string, string]): string =>
  sections(
    contrastText(`More often: ${a}`, [a, b], first),
    contrastText(`More often: ${b}`, [b, a], second),
    contrastText('Typical of both', ['mean', 'lexicon'], shared),
  ) || 'Nothing tells them apart.';

export const corporaText = (corpora: CorpusComparison): string =>
  sections(perMillionText(corpora), comparisonText({ ...corpora, shared: [] }, ['here', 'there']));
