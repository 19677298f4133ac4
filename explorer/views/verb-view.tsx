import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ClassedVerb } from '../../src/classes/discovery.ts';
import { counted } from '../../src/core/wording.ts';
import { typicalExamples } from '../../src/report/verb-page.ts';
import { useEditor } from '../editing/editor.ts';
import { Note } from '../editing/note.tsx';
import { MoveButton, SecondClassButton, VerbActions } from '../editing/verb-actions.tsx';
import { useLoaded } from '../hooks.ts';
import { SelectionContext, useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { Contrasts } from '../parts/contrasts.tsx';
import { ClassLink, ClassSymbol, EvidenceLink, VerbLink } from '../parts/links.tsx';
import { NoSentences, Sentences } from '../parts/sentence.tsx';
import { Table } from '../parts/table.tsx';
import { href } from '../route.ts';
import { Alternations, Heads, Shares } from './sketch.tsx';

const EXAMPLES_SHOWN = 5;

function Standing({ verb, reasons, second, ...entry }: ClassedVerb): JSX.Element {
  const neighbours = entry.neighbours.filter(({ similarity }) => similarity > 0);
  const { verbs } = useLexicon();
  const of = { kind: 'verb', name: verb } as const;
  return (
    <>
      <h2>What it shares with its class</h2>
      <Contrasts of={of} traits={reasons} />
      {second && second.class === verbs.get(verb)?.second && (
        <>
          <h2>What points to its second class</h2>
          <Contrasts of={of} traits={second.reasons} />
        </>
      )}
      {neighbours.length > 0 && <h2>Neighbours</h2>}
      {neighbours.length > 0 && (
        <Table
          rows={neighbours}
          columns={[
            {
              title: 'Verb',
              cell: (near) => (
                <span title={`in ${verbs.get(near.verb)?.class}`}>
                  <ClassSymbol name={verbs.get(near.verb)?.class ?? ''} />
                  <VerbLink verb={near.verb} />
                </span>
              ),
            },
            { title: 'Similarity', cell: (near) => <Meter value={near.similarity} /> },
            {
              title: 'Side by side',
              class: 'on-screen',
              cell: (near) => <a href={href('compare', 'verb', verb, near.verb)}>compare</a>,
            },
          ]}
        />
      )}
    </>
  );
}

function Absent({ verb }: { verb: string }): JSX.Element {
  const missing = useLexicon().overview.missing.find((entry) => entry.verb === verb);
  const editor = useEditor();
  return (
    <p>
      {missing || editor ? 'The corpus does not have this verb.' : 'This verb is not in the report.'}{' '}
      {missing?.suggestion && ['Did you mean ', <VerbLink key="near" verb={missing.suggestion} />, '?']}
    </p>
  );
}

export function VerbView({ names: [verb] }: { names: readonly string[] }): JSX.Element {
  const lexicon = useLexicon();
  const editor = useEditor();
  const [, select] = useContext(SelectionContext);
  const pages = useLoaded(() => lexicon.pages([verb]), [lexicon]);
  const page = pages?.[0];
  const entry = lexicon.verbs.get(verb);
  const uses = entry?.uses ?? page?.sketch.uses;
  return (
    <>
      <div class="title">
        <h1 lang={lexicon.overview.run.profile.language}>{verb}</h1>
        {editor && entry && (
          <VerbActions entry={entry}>
            <SecondClassButton entry={entry} />
          </VerbActions>
        )}
        {editor && page && !entry && <MoveButton verbs={[page.sketch.verb]} opener="Add to a class…" />}
      </div>
      <ul class="run-in facts">
        {uses && (
          <li>
            <EvidenceLink of={{ kind: 'verb', name: verb }}>{counted(uses, 'use')}</EvidenceLink>
          </li>
        )}
        {entry && (
          <>
            <li>
              {entry.seed && (editor ? 'pinned ' : 'a seed ')}in <ClassLink name={entry.class} />
            </li>
            <li>
              confidence <Meter value={entry.confidence} />
            </li>
            {(entry.second ?? entry.runnerUp) && (
              <li>
                {entry.second ? 'second class' : 'next best'} <ClassLink name={entry.second ?? entry.runnerUp ?? ''} />
              </li>
            )}
            <li class="on-screen">
              <a href={href('plots')} onClick={() => select([verb])}>
                Show in the plots
              </a>
            </li>
          </>
        )}
      </ul>
      {entry && (editor ? <Note entry={entry} /> : entry.note && <p class="note">{entry.note}</p>)}
      {pages && !page && <Absent verb={verb} />}
      {page && (
        <div class="with-margin">
          <div>
            <h2>Examples</h2>
            {lexicon.overview.sentences === 'stored' ? (
              <Sentences examples={typicalExamples(page, EXAMPLES_SHOWN)} />
            ) : (
              <NoSentences />
            )}
            <div class="columns">
              <Shares title="Frames" sketch={page.sketch} traits={page.sketch.frames} />
              <Shares title="Prepositions" sketch={page.sketch} traits={page.sketch.prepositions} />
            </div>
            <Heads {...page} />
          </div>
          <div>
            {page.entry && <Standing {...page.entry} />}
            <Alternations sketch={page.sketch} />
            <Shares title="Voice, tense and form" sketch={page.sketch} traits={page.sketch.markers} />
          </div>
        </div>
      )}
    </>
  );
}
