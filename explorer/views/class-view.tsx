import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { counted, grouped } from '../../src/core/wording.ts';
import { commonest } from '../../src/report/commonest.ts';
import { ClassActions } from '../editing/class-actions.tsx';
import { useEditor } from '../editing/editor.ts';
import { Suggestions } from '../editing/suggestions.tsx';
import { VerbActions } from '../editing/verb-actions.tsx';
import { SelectionContext, useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { Contrasts } from '../parts/contrasts.tsx';
import { ClassLink, ClassSymbol, EvidenceLink, VerbLink, VerbList } from '../parts/links.tsx';
import { OtherCorpus } from '../parts/other-corpus.tsx';
import { Table } from '../parts/table.tsx';
import { href } from '../route.ts';

export function ClassView({ names: [name] }: { names: readonly string[] }): JSX.Element {
  const { classes, verbs, overview } = useLexicon();
  const [, select] = useContext(SelectionContext);
  const editor = useEditor();
  const found = classes.get(name);
  // When a class is renamed or merged, by whatever step, the page goes where most of its verbs are now.
  const lastSeen = useRef<readonly string[]>([]);
  useLayoutEffect(() => {
    const homes = lastSeen.current.flatMap((verb) => verbs.get(verb)?.class ?? []);
    if (found) lastSeen.current = found.verbs;
    else if (homes.length > 0) location.replace(href('class', commonest(homes)));
  }, [found]);
  if (!found)
    return (
      <>
        <h1>{name}</h1>
        <p>
          No class has this name now. See <a href={href('classes')}>all the classes</a>.
        </p>
      </>
    );

  const members = found.verbs.flatMap((verb) => verbs.get(verb) ?? []);
  const guests = overview.verbs.filter((entry) => entry.second === name).map(({ verb }) => verb);
  const sisters = overview.classes.filter((other) => other.broader === found.broader && other.name !== name);
  const rival = members.findLast((entry) => entry.runnerUp)?.runnerUp ?? '';
  return (
    <>
      <div class="title">
        <h1>
          <ClassSymbol name={name} />
          {name}
        </h1>
        {editor && <ClassActions name={name} />}
      </div>
      <ul class="run-in facts">
        <li>{counted(members.length, 'verb')}</li>
        {found.stability !== undefined && (
          <li>
            stability <Meter value={found.stability} />
          </li>
        )}
        <li class="on-screen">
          <a href={href('plots')} onClick={() => select(found.verbs)}>
            Show in the plots
          </a>
        </li>
        <li class="on-screen">
          <a href={href('compare', 'class', name, rival)}>Compare</a>
        </li>
      </ul>
      <div class="with-margin">
        <section>
          <h2>Verbs</h2>
          <Table
            rows={members}
            rowKey={({ verb }) => verb}
            columns={[
              {
                title: 'Verb',
                cell: ({ verb, note }) => [
                  <VerbLink key={verb} verb={verb} />,
                  note && (
                    <div key="note" class="note">
                      {note}
                    </div>
                  ),
                ],
              },
              { title: 'Confidence', cell: ({ confidence }) => <Meter value={confidence} /> },
              {
                title: 'Uses',
                class: 'number',
                cell: ({ verb, uses }) => (
                  <EvidenceLink of={{ kind: 'verb', name: verb }}>{grouped(uses)}</EvidenceLink>
                ),
              },
              {
                title: 'Next best class',
                class: 'optional',
                cell: ({ second, runnerUp }) =>
                  second
                    ? [<ClassLink key="second" name={second} />, ' (second class)']
                    : runnerUp && <ClassLink name={runnerUp} />,
              },
              editor && { title: 'Correct', class: 'on-screen', cell: (entry) => <VerbActions entry={entry} /> },
            ]}
          />
          {guests.length > 0 && (
            <p>
              Also here, in a second sense: <VerbList verbs={guests} />
            </p>
          )}
          {overview.corpora && <OtherCorpus name={name} comparison={overview.corpora[name]} />}
        </section>
        <div>
          {editor && <Suggestions name={name} />}
          <h2>What marks it out</h2>
          <Contrasts of={{ kind: 'class', name }} traits={found.traits} />
          {sisters.length > 0 && <h2>In the same broader class</h2>}
          {sisters.map((sister) => (
            <div key={sister.name}>
              <ClassLink name={sister.name} />
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
