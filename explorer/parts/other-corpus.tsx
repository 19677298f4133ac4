import type { JSX } from 'preact';
import type { Contrast, CorpusComparison } from '../../src/classes/explain/findings.ts';
import { percent, perMillionText } from '../../src/report/wording.ts';
import { EvidenceLink } from './links.tsx';
import { Table } from './table.tsx';

/** How a class differs in the corpus that `--compare` named. Only this corpus's sentences are at hand. */
export function OtherCorpus({ name, comparison }: { name: string; comparison: CorpusComparison }): JSX.Element {
  const { verbs, first, second } = comparison;
  const side = (title: string, traits: readonly Contrast[], isHere: boolean): JSX.Element | false =>
    traits.length > 0 && (
      <Table
        rows={traits}
        columns={[
          {
            title,
            cell: (trait) =>
              isHere ? (
                <EvidenceLink of={{ kind: 'class', name }} trait={trait}>
                  {trait.label}
                </EvidenceLink>
              ) : (
                trait.label
              ),
          },
          { title: 'Here', class: 'number', cell: (trait) => percent(isHere ? trait.share : trait.otherShare) },
          { title: 'There', class: 'number', cell: (trait) => percent(isHere ? trait.otherShare : trait.share) },
        ]}
      />
    );
  return (
    <>
      <h2>Against the other corpus</h2>
      <p>{verbs.length > 0 ? perMillionText(comparison) : 'It has none of these verbs.'}</p>
      <div class="columns">
        {side('More often here', first, true)}
        {side('More often there', second, false)}
      </div>
    </>
  );
}
