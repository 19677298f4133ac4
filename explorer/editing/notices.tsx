import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import type { BackgroundJob, Move, WorkView } from '../../src/server/protocol.ts';
import { href } from '../route.ts';
import { ask } from './api.ts';
import type { Known } from './connection.ts';

const ITEMS_SHOWN = 4;
const ITEMS_DRAWN = 200;
const NOTICE_MS = 6000;

const Moved = ({ verb, from, to }: Move): JSX.Element => (
  <li>
    <a class="word" href={href('verb', verb)}>
      {verb}
    </a>{' '}
    <span class="faint">{from ? (to ? 'from' : 'left the list, from') : 'joined the list'}</span> {from}{' '}
    {to && [
      <span key="to" class="faint">
        {from ? 'to' : 'in'}
      </span>,
      ` ${to}`,
    ]}
  </li>
);

/** A short list is open. A long one is drawn only when it is opened, as a new run may move thousands of verbs. */
function Folded({ summary, items }: { summary: string; items: readonly JSX.Element[] }): JSX.Element {
  const [open, setOpen] = useState(items.length <= ITEMS_SHOWN);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      <ul>{(open || items.length <= ITEMS_DRAWN) && items}</ul>
    </details>
  );
}

function Outcome({ done, moved, renamed, warnings }: WorkView): JSX.Element {
  return (
    <div>
      <strong>{done}.</strong> <span class="faint">Saved.</span>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {moved.length > 0 && (
        <Folded
          summary={`${counted(moved.length, 'verb')} moved`}
          items={moved.map((move) => <Moved key={move.verb} {...move} />)}
        />
      )}
      {renamed.length > 0 && !done.startsWith('Renamed ') && (
        <Folded
          summary={`${counted(renamed.length, 'class has', 'classes have')} another name`}
          items={renamed.map(({ from, to }) => (
            <li key={from}>
              {from} <span class="faint">is now</span> {to}
            </li>
          ))}
        />
      )}
    </div>
  );
}

const Progress = ({ label, done, cancellable }: BackgroundJob): JSX.Element => (
  <div class="notice patient">
    <div>
      {label}…<progress aria-label="Progress" {...(done !== undefined && { value: done })} key={done === undefined} />
    </div>
    {cancellable && (
      <button type="button" onClick={() => ask('cancel', [], { method: 'POST' })}>
        Cancel
      </button>
    )}
  </div>
);

const Dismiss = ({ onClick }: { onClick: () => void }): JSX.Element => (
  <button type="button" class="quiet" aria-label="Dismiss" onClick={onClick}>
    ×
  </button>
);

/** What is going on, what went wrong, and what the last step did. */
export function Notices({ known, dismissProblem }: { known: Known; dismissProblem: () => void }): JSX.Element {
  const { status, work, waiting, problem, outage, drafts } = known;
  const unsaved = [...drafts].filter(([, draft]) => draft.problem);
  const [seen, setSeen] = useState<WorkView>();
  // What has more to say than that it was done stays until the user goes elsewhere.
  const brief = work && work.moved.length + work.renamed.length + work.warnings.length === 0;
  useEffect(() => {
    const dismiss = (): void => setSeen(work);
    const timer = setTimeout(() => (brief ? dismiss() : addEventListener('hashchange', dismiss)), NOTICE_MS);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', dismiss);
    };
  }, [work, brief]);
  const task = status?.task ?? (waiting ? { label: waiting, cancellable: false } : undefined);
  return (
    <footer class="notices on-screen">
      <div role="alert">
        {outage && <div class="notice problem">{outage}</div>}
        {problem && (
          <div class="notice problem">
            <div>{problem}</div>
            <Dismiss onClick={dismissProblem} />
          </div>
        )}
        {unsaved.map(([verb, draft]) => (
          <div key={verb} class="notice problem">
            <div>
              The note on{' '}
              <a class="word" href={href('verb', verb)}>
                {verb}
              </a>{' '}
              is not saved. {outage ? 'This browser keeps it, and saves it when it can.' : draft.problem}
            </div>
          </div>
        ))}
      </div>
      {task && !outage && <Progress {...task} />}
      <div role="status">
        {work?.done &&
          work !== seen &&
          !problem &&
          !outage &&
          !unsaved.some(([verb]) => work.done.endsWith(`note on ${verb}`)) && (
            <div class="notice">
              <Outcome key={work.revision} {...work} />
              <Dismiss onClick={() => setSeen(work)} />
            </div>
          )}
      </div>
    </footer>
  );
}
