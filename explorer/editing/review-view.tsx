import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import type { ListedVerb } from '../../src/report/overview.ts';
import { typicalExamples } from '../../src/report/verb-page.ts';
import { useLoaded, useShortcuts } from '../hooks.ts';
import { useLexicon } from '../lexicon.ts';
import { Meter } from '../parts/bar.tsx';
import { ClassLink, EvidenceLink, VerbLink, VerbList } from '../parts/links.tsx';
import { NoSentences, Sentences } from '../parts/sentence.tsx';
import { recall, remember } from '../stored.ts';
import { useWork } from './editor.ts';
import { MoveButton } from './verb-actions.tsx';

const AT_A_TIME = 6;

/** Doubt counts for more in a common verb: it matters more to a lexicon, and has more to teach the others. */
const need = ({ confidence, uses }: ListedVerb): number => (1 - confidence) * Math.log(1 + uses);

/** The keys that answer for the first verb. */
const KEYS = { keep: 'k', move: 'm', elsewhere: 'e', later: 'l' };

interface CandidateProps {
  readonly verb: string;
  readonly name: string;
  readonly action: string;
  readonly shortcut?: string;
}

function Candidate({ verb, name, action, shortcut }: CandidateProps): JSX.Element {
  const { send } = useWork();
  const others =
    useLexicon()
      .classes.get(name)
      ?.verbs.filter((other) => other !== verb) ?? [];
  return (
    <div class="candidate">
      <button
        type="button"
        aria-label={`${action} ${name}`}
        aria-keyshortcuts={shortcut}
        onClick={() => send({ type: 'move', verbs: [verb], to: name })}
      >
        {action}
      </button>
      <div>
        <h3>
          <ClassLink name={name} />
        </h3>
        <VerbList verbs={others.slice(0, 8)} />
      </div>
    </div>
  );
}

export function ReviewView(): JSX.Element {
  const lexicon = useLexicon();
  const laterKey = `later ${useWork().status.folder}`;
  const [skipped, setSkipped] = useState(() => recall<readonly string[]>(laterKey) ?? []);
  const skip = (verb: string): void => {
    const later = [...skipped.filter((other) => other !== verb), verb];
    setSkipped(later);
    remember(laterKey, later);
  };
  useShortcuts((event) => {
    const key = event.key.toLowerCase();
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !Object.values(KEYS).includes(key)) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`.decision [aria-keyshortcuts="${key}"]`)?.click();
  });
  const open = lexicon.overview.verbs.filter((entry) => !entry.seed);
  const queue = open
    .toSorted((a, b) => skipped.lastIndexOf(a.verb) - skipped.lastIndexOf(b.verb) || need(b) - need(a))
    .slice(0, AT_A_TIME);
  const pages = useLoaded(() => lexicon.pages(queue.map(({ verb }) => verb)), [lexicon, skipped]);
  return (
    <>
      <h1>Verbs that need a decision</h1>
      <p class="faint wide">
        Common verbs whose class is in doubt come first. Each decision pins the verb, and the others are classed again.{' '}
        {counted(lexicon.verbs.size - open.length, 'verb')} pinned, {open.length.toLocaleString('en')} open.
      </p>
      <p class="faint wide on-screen">
        Keys for the first verb: <kbd>K</kbd> keep, <kbd>M</kbd> move, <kbd>E</kbd> elsewhere, <kbd>L</kbd> later.
      </p>
      {lexicon.overview.sentences !== 'stored' && <NoSentences />}
      {queue.map(({ verb, uses, confidence, runnerUp, class: name }, place) => {
        const page = pages?.find(({ sketch }) => sketch.verb === verb);
        const keys = place === 0 ? KEYS : undefined;
        // Keyed by place, so that the keyboard stays on the same button as the next verb comes up.
        return (
          <article key={place} class="decision">
            <div>
              <h2>
                <VerbLink verb={verb} />
              </h2>
              <span class="faint small">
                <EvidenceLink of={{ kind: 'verb', name: verb }}>{counted(uses, 'use')}</EvidenceLink> · confidence{' '}
                <Meter value={confidence} />
              </span>
              {page && <Sentences examples={typicalExamples(page, 3)} />}
            </div>
            <div>
              <Candidate verb={verb} name={name} action="Keep in" shortcut={keys?.keep} />
              {runnerUp && <Candidate verb={verb} name={runnerUp} action="Move to" shortcut={keys?.move} />}
              <div class="actions on-screen">
                <MoveButton verbs={[verb]} opener="Elsewhere…" shortcut={keys?.elsewhere} />
                <button type="button" aria-keyshortcuts={keys?.later} onClick={() => skip(verb)}>
                  Later
                </button>
              </div>
            </div>
          </article>
        );
      })}
    </>
  );
}
