import type { JSX } from 'preact';
import type { Similarity } from '../../src/classes/discovery.ts';
import { useLoaded } from '../hooks.ts';
import { useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { ClassSymbol, VerbLink } from '../parts/links.tsx';
import { Table } from '../parts/table.tsx';
import { askFor } from './api.ts';
import { useWork } from './editor.ts';

/** Verbs of the whole corpus that may belong in a class, and those that were kept out of it. */
export function Suggestions({ name }: { name: string }): JSX.Element {
  const { send, work } = useWork();
  const { verbs } = useLexicon();
  const suggested = useLoaded(() => askFor<Similarity['ranked']>('suggestions', [['class', name]]), [work]);
  const rejected = work.rejections.filter(([, from]) => from === name).map(([verb]) => verb);
  return (
    <section class="on-screen">
      <h2>Do these belong here?</h2>
      {suggested && (
        <Table
          rows={suggested}
          columns={[
            {
              title: 'Verb',
              cell: ({ verb }) => {
                const home = verbs.get(verb)?.class;
                return (
                  <span title={home ? `Now in ${home}` : 'Not in your list yet'}>
                    <VerbLink verb={verb} /> {home && <ClassSymbol name={home} />}
                  </span>
                );
              },
            },
            { title: 'Similarity', cell: ({ similarity }) => <Meter value={similarity} /> },
            {
              title: 'Decide',
              cell: ({ verb }) => (
                <div class="actions">
                  <button
                    type="button"
                    aria-label={`Accept ${verb}`}
                    onClick={() => send({ type: 'move', verbs: [verb], to: name })}
                  >
                    Accept
                  </button>
                  <button
                    type="button"
                    aria-label={`Refuse ${verb}`}
                    onClick={() => send({ type: 'reject', verb, class: name })}
                  >
                    Refuse
                  </button>
                </div>
              ),
            },
          ]}
        />
      )}
      {rejected.length > 0 && <h2>Kept out</h2>}
      <ul class="run-in">
        {rejected.map((verb) => (
          <li key={verb}>
            <VerbLink verb={verb} />
            <button
              type="button"
              class="quiet"
              aria-label={`Allow ${verb} again`}
              title="Allow it again"
              onClick={() => send({ type: 'allow', verb, class: name })}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
