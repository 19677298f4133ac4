import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { WorkView } from '../../src/server/protocol.ts';
import { App } from '../app.tsx';
import { lexiconOf, type ShownClasses } from '../lexicon.ts';
import { askFor } from './api.ts';
import { Connection, type Known, NOTHING_KNOWN } from './connection.ts';
import { DraftsContext, EditorContext } from './editor.ts';
import { ignoreStrayDrops } from './file-drop.tsx';
import { Notices } from './notices.tsx';
import { ignoreRepeats } from './repeats.ts';

const POLL_MS = 700;

const servedLexicon = ({ overview }: WorkView): ShownClasses =>
  lexiconOf(overview, {
    plots: () => askFor('plots'),
    pages: (verbs, wanted) => askFor('pages', [], { method: 'POST', body: JSON.stringify({ verbs, ...wanted }) }),
  });

/** The app with a server behind it, which keeps the work. */
export function Workbench(): JSX.Element {
  const [known, setKnown] = useState<Known>(NOTHING_KNOWN);
  const connection = useMemo(() => new Connection(setKnown), []);
  useEffect(() => {
    const poll = async (): Promise<void> => {
      if (!document.hidden || !connection.known.status || connection.drafts.byVerb.size > 0) await connection.refresh();
      setTimeout(poll, POLL_MS);
    };
    void poll();
    ignoreRepeats();
    ignoreStrayDrops();
    addEventListener('beforeunload', (event) => {
      if (connection.drafts.byVerb.size === 0) return;
      connection.drafts.flush();
      event.preventDefault();
    });
  }, []);

  const { status, work, problem, outage } = known;
  const lexicon = useMemo(() => work && servedLexicon(work), [work]);
  const editor = useMemo(() => {
    const { drafts, send, read, readVerbs, upload, discard, report } = connection;
    const moved = new Set(work?.moved.map(({ verb }) => verb));
    return (
      status && {
        status,
        work,
        moved,
        problem,
        online: !outage,
        drafts,
        send,
        read,
        readVerbs,
        upload,
        discard,
        report,
      }
    );
  }, [status, work, problem, outage]);
  // Waiting changes only the notices, and a whole lexicon is too much to draw again for that.
  const app = useMemo(() => editor && <App lexicon={lexicon} />, [editor, lexicon]);

  return (
    <EditorContext.Provider value={editor}>
      <DraftsContext.Provider value={known.drafts}>{app}</DraftsContext.Provider>
      <Notices known={known} dismissProblem={() => connection.learn({ problem: '' })} />
    </EditorContext.Provider>
  );
}
