import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Counted, Sketch } from '../../src/classes/explain/findings.ts';
import { isOfDerivedForm, shareOf } from '../../src/classes/explain/share.ts';
import { grouped } from '../../src/core/wording.ts';
import { slotTrait } from '../../src/report/evidence.ts';
import { byTypicality, type ReportPage } from '../../src/report/verb-page.ts';
import { percent } from '../../src/report/wording.ts';
import { Bar } from '../parts/bar.tsx';
import { DerivedNote } from '../parts/contrasts.tsx';
import { EvidenceLink } from '../parts/links.tsx';
import { Table } from '../parts/table.tsx';
import type { Subject } from '../route.ts';

const SHARES_SHOWN = 8;
const HEADS_SHOWN = 10;

const subjectOf = ({ verb }: Sketch): Subject => ({ kind: 'verb', name: verb });

/** Frames, prepositions or markers, each with its share of the verb's uses. */
export function Shares({
  title,
  sketch,
  traits,
}: {
  title: string;
  sketch: Sketch;
  traits: readonly Counted[];
}): JSX.Element | null {
  const [all, setAll] = useState(false);
  if (traits.length === 0) return null;
  const shown = traits.slice(0, all ? undefined : SHARES_SHOWN);
  return (
    <section class="shares">
      <h2>{title}</h2>
      <table>
        <tbody>
          {shown.map((trait) => (
            <tr key={trait.label}>
              <th scope="row">
                <EvidenceLink of={subjectOf(sketch)} trait={trait}>
                  {trait.label}
                </EvidenceLink>
              </th>
              <td class="number faint">{grouped(trait.count)}</td>
              <td class="number">{percent(shareOf(trait, sketch.uses))}</td>
              <td>
                <Bar share={shareOf(trait, sketch.uses)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <DerivedNote traits={shown} />
      {traits.length > SHARES_SHOWN && (
        <div class="switch on-screen">
          <button type="button" onClick={() => setAll(!all)}>
            {all ? 'fewer' : `${traits.length - SHARES_SHOWN} more`}
          </button>
        </div>
      )}
    </section>
  );
}

const ORDERS = [
  ['logDice', 'most typical first'],
  ['count', 'commonest first'],
] as const;

/** A word sketch: the heads of each slot. */
export function Heads({ sketch, examples }: ReportPage): JSX.Element | null {
  const [order, setOrder] = useState<'logDice' | 'count'>('logDice');
  const slots = sketch.slots.filter(({ heads }) => heads.length > 0);
  if (slots.length === 0) return null;
  const attested = new Set(examples.flatMap(({ marks }) => marks.map(({ slot, word }) => `${slot} ${word}`)));
  return (
    <section>
      <h2>Heads by slot</h2>
      <div class="switch on-screen">
        {ORDERS.map(([key, title]) => (
          <button key={key} type="button" aria-pressed={key === order} onClick={() => setOrder(key)}>
            {title}
          </button>
        ))}
      </div>
      <div class="slots">
        {slots.map((slot) => (
          <div key={slot.slot}>
            <h3>
              <EvidenceLink of={subjectOf(sketch)} trait={slotTrait(slot)}>
                {slot.label} <span class="faint">{slot.uses !== undefined && grouped(slot.uses)}</span>
              </EvidenceLink>
            </h3>
            <Table
              rows={slot.heads
                .toSorted(order === 'logDice' ? byTypicality : (a, b) => b.count - a.count)
                .slice(0, HEADS_SHOWN)}
              columns={[
                {
                  title: 'Head',
                  class: 'word',
                  cell: ({ word }) => (
                    <span class={attested.has(`${slot.slot} ${word}`) ? undefined : 'unattested'}>
                      <EvidenceLink of={subjectOf(sketch)} trait={slotTrait(slot, word)}>
                        {word}
                      </EvidenceLink>
                    </span>
                  ),
                },
                {
                  title: isOfDerivedForm(slot.slot) ? 'Participles' : 'Uses',
                  class: 'number',
                  cell: (head) => grouped(head.count),
                },
                { title: 'logDice', class: 'number faint', cell: (head) => head.logDice.toFixed(1) },
              ]}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

export function Alternations({ sketch }: { sketch: Sketch }): JSX.Element | null {
  if (sketch.alternations.length === 0) return null;
  return (
    <section>
      <h2>Alternations</h2>
      {sketch.alternations.map(({ label, slots, overlap, heads }) => (
        <div key={label} class="alternation">
          <h3>
            {label} <span class="faint">{percent(overlap)} overlap</span>
          </h3>
          <ul class="run-in word">
            {heads.map((word) => (
              <li key={word}>
                <EvidenceLink
                  of={subjectOf(sketch)}
                  trait={{ kind: 'alternation', label: `${label}: ${word}`, frame: '', slot: slots.join('~'), word }}
                >
                  {word}
                </EvidenceLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
