import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isOfDerivedForm } from '../../src/classes/explain/share.ts';
import { counted, grouped } from '../../src/core/wording.ts';
import { usesWith } from '../../src/report/evidence.ts';
import type { ReportPage } from '../../src/report/verb-page.ts';
import { useEditor } from '../editing/editor.ts';
import { useLoaded, useShortcuts } from '../hooks.ts';
import { MOST_VERBS_READ, useLexicon, verbsOfSubject } from '../lexicon.ts';
import { hrefHere, type SentenceQuery } from '../route.ts';
import { NoSentences, Sentences } from './sentence.tsx';

const AT_A_TIME = 50;
const FROM_EACH_VERB = 10;

function Found({ of, trait, pages }: SentenceQuery & { pages: readonly ReportPage[] }): JSX.Element {
  const [limit, setLimit] = useState(AT_A_TIME);
  const editor = useEditor();
  // The verbs of a class take turns.
  const examples = pages
    .flatMap((page) => page.examples.map((one, turn) => ({ one, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ one }) => one);
  const counts = pages.map(({ sketch }) => (trait ? usesWith(sketch, trait) : sketch.uses));
  const uses = counts.reduce((sum: number, count) => sum + (count ?? 0), 0);
  const inPart = counts.includes(undefined) || pages.length === MOST_VERBS_READ;
  return (
    <>
      <p class="faint" role="status">
        {uses > 0 && uses >= examples.length
          ? `${grouped(examples.length)} of ${inPart ? 'at least ' : ''}${counted(uses, trait && isOfDerivedForm(trait.slot) ? 'participle' : 'use')}`
          : counted(examples.length, 'stored sentence')}
      </p>
      {examples.length === 0 && (
        <p>
          {editor
            ? `A profile keeps a sample of sentences for each frame and head, and none of this ${of.kind}’s shows it.`
            : 'A report has room for a sample of the sentences only. The explorer, “verbarium explore”, shows all that are stored.'}
        </p>
      )}
      <Sentences examples={examples.slice(0, limit)} trait={trait} sketches={pages.map((page) => page.sketch)} />
      {examples.length > limit && (
        <button type="button" onClick={() => setLimit(limit + AT_A_TIME)}>
          Show more
        </button>
      )}
    </>
  );
}

/** The sentences behind a figure, beside the view that has the figure. */
export function SentencePane({ of, trait }: SentenceQuery): JSX.Element {
  const lexicon = useLexicon();
  const pane = useRef<HTMLElement>(null);
  const stored = lexicon.overview.sentences === 'stored';
  const wanted = { trait, most: of.kind === 'class' ? FROM_EACH_VERB : undefined };
  const pages = useLoaded(() => lexicon.pages(stored ? verbsOfSubject(lexicon, of) : [], wanted), [lexicon]);
  useShortcuts((event) => event.key === 'Escape' && location.assign(hrefHere()));
  useEffect(() => {
    const opener = document.activeElement as HTMLElement;
    pane.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body || document.activeElement === pane.current)
        opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <aside class="pane" aria-label="Sentences" tabIndex={-1} ref={pane}>
      <a class="close" href={hrefHere()} aria-label="Close the sentences" title="Close (Esc)">
        ×
      </a>
      <h2>
        {of.name} {trait && <span class="faint">{trait.label}</span>}
      </h2>
      {stored ? pages && <Found of={of} trait={trait} pages={pages} /> : <NoSentences />}
    </aside>
  );
}
