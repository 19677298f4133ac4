import type { JSX } from 'preact';
import type { Contrast, Trait } from '../../src/classes/explain/findings.ts';
import { isOfDerivedForm } from '../../src/classes/explain/share.ts';
import { percent } from '../../src/report/wording.ts';
import type { Subject } from '../route.ts';
import { EvidenceLink } from './links.tsx';
import { Table } from './table.tsx';

/** Goes under a table of shares. */
export const DerivedNote = ({ traits }: { traits: readonly Trait[] }): JSX.Element | null =>
  traits.some(({ slot }) => isOfDerivedForm(slot)) ? (
    <p class="faint small">
      A participle that serves as an adjective is no use of the verb. Its share is of the uses and such participles
      together.
    </p>
  ) : null;

/** Traits with their shares of uses, here and in the rest of the lexicon. */
export function Contrasts({ of, traits }: { of: Subject; traits: readonly Contrast[] }): JSX.Element {
  if (traits.length === 0) return <p class="faint">No single feature stands out.</p>;
  return (
    <>
      <Table
        rows={traits}
        columns={[
          {
            title: 'Feature',
            cell: (trait) => (
              <EvidenceLink of={of} trait={trait}>
                {trait.label}
              </EvidenceLink>
            ),
          },
          { title: 'Of its uses', class: 'number', cell: (trait) => percent(trait.share) },
          { title: 'Other verbs', class: 'number faint', cell: (trait) => percent(trait.otherShare) },
        ]}
      />
      <DerivedNote traits={traits} />
    </>
  );
}

const IN_BRIEF: Record<Contrast['kind'], number> = {
  frame: 2,
  preposition: 1,
  alternation: 1,
  head: 6,
  link: 1,
  marker: 0,
};

/** The leading traits of each kind, run together as in a dictionary: `object: hay, cart, lorry`. */
export function TraitLine({ of, traits }: { of: Subject; traits: readonly Contrast[] }): JSX.Element {
  const groups = new Map<string, Contrast[]>();
  for (const [kind, most] of Object.entries(IN_BRIEF))
    for (const trait of traits.filter((other) => other.kind === kind).slice(0, most)) {
      const heading = trait.word ? trait.label.slice(0, -trait.word.length) : trait.label;
      groups.set(heading, [...(groups.get(heading) ?? []), trait]);
    }
  return (
    <ul class="run-in">
      {[...groups].map(([heading, group]) => (
        <li key={heading}>
          {group[0].word && <span class="faint">{heading}</span>}
          {group.map((trait, i) => [
            i > 0 && ', ',
            <EvidenceLink key={trait.label} of={of} trait={trait}>
              {trait.word || [
                trait.label,
                ' ',
                <span key="share" class="faint">
                  {percent(trait.share)}
                </span>,
              ]}
            </EvidenceLink>,
          ])}
        </li>
      ))}
    </ul>
  );
}
