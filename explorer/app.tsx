import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Outage } from './editing/api.ts';
import { useEditor } from './editing/editor.ts';
import { ReviewView } from './editing/review-view.tsx';
import { RunsView } from './editing/runs-view.tsx';
import { SetupView } from './editing/setup-view.tsx';
import { LexiconContext, SelectionContext, type ShownClasses } from './lexicon.ts';
import { Header } from './parts/header.tsx';
import { SentencePane } from './parts/sentence-pane.tsx';
import { PlotsView } from './plots/plots-view.tsx';
import { href, useRoute } from './route.ts';
import { ClassView } from './views/class-view.tsx';
import { ClassesView } from './views/classes-view.tsx';
import { CompareView } from './views/compare-view.tsx';
import { ExportView } from './views/export-view.tsx';
import { MethodView } from './views/method-view.tsx';
import { ScoresView } from './views/scores-view.tsx';
import { VerbView } from './views/verb-view.tsx';

interface AppView {
  readonly Page: FunctionComponent<{ names: readonly string[] }>;
  /** Its name in the menu, if it is there. */
  readonly tab?: string;
  readonly needs?: 'gold' | 'editor' | 'earlier run';
}

const VIEWS: Record<string, AppView> = {
  classes: { Page: ClassesView, tab: 'Classes' },
  class: { Page: ClassView },
  verb: { Page: VerbView },
  review: { Page: ReviewView, tab: 'Review', needs: 'editor' },
  plots: { Page: PlotsView, tab: 'Plots' },
  compare: { Page: CompareView, tab: 'Compare' },
  scores: { Page: ScoresView, tab: 'Scores', needs: 'gold' },
  setup: { Page: SetupView, tab: 'Set-up', needs: 'editor' },
  runs: { Page: RunsView, tab: 'Runs', needs: 'earlier run' },
  method: { Page: MethodView, tab: 'Method' },
  export: { Page: ExportView, tab: 'Export' },
};

const RETRY_MS = 500;

/** Shows what went wrong in one part, and leaves the rest of the page working. */
function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary();
  const online = useEditor()?.online;
  // What failed for want of the server is tried again once that is back.
  useEffect(() => {
    if (!(error instanceof Outage) || !online) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, online]);
  if (!error) return <>{children}</>;
  return (
    <p role="alert">
      {error.message}{' '}
      <button type="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}

/** The whole app. It has no lexicon until the first classes are found. */
export function App({ lexicon }: { lexicon?: ShownClasses }): JSX.Element {
  const { view, names, evidence } = useRoute();
  const editor = useEditor();
  const [selected, select] = useState<ReadonlySet<string>>(new Set());
  const has = { gold: lexicon?.overview.evaluation, editor, 'earlier run': editor?.work?.before };
  const views = new Map(Object.entries(VIEWS).filter(([, { needs }]) => lexicon && (!needs || has[needs])));
  const { Page } = views.get(view) ?? (lexicon ? VIEWS.classes : VIEWS.setup);
  return (
    <LexiconContext.Provider value={lexicon}>
      <SelectionContext.Provider value={[selected, (verbs) => select(new Set(verbs))]}>
        <Header current={view} tabs={[...views].flatMap(([name, { tab }]) => (tab ? [[name, tab] as const] : []))} />
        <div class={lexicon?.overview.sentences === 'stored' ? 'spread' : 'spread unattested'}>
          <main tabIndex={-1}>
            <Guarded key={href(view, ...names)}>
              <Page names={names} />
            </Guarded>
          </main>
          {lexicon && evidence && (
            <Guarded key={JSON.stringify(evidence)}>
              <SentencePane {...evidence} />
            </Guarded>
          )}
        </div>
      </SelectionContext.Provider>
    </LexiconContext.Provider>
  );
}
