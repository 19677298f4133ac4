import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import type { Move, Task, WorkView } from '../../src/server/protocol.ts';
import { href } from '../route.ts';
import { ask } from './api.ts';
import type { Known } from './connection.ts';

const MOVES_NAMED = 4;
const NOTICE_MS = 6000;

const Moved = ({ verb, from, to }: Move): JSX.Element => (
  <li>
    <a class="word" href={href('verb', verb)}>
      {verb}
    </a>{' '}
    <span class="faint">from</span> {from} <span class="faint">to</span> {to}
  </li>
);

function Outcome({ done, moved }: WorkView): JSX.Element {
  const list = (
    <ul>
      {moved.map((move) => (
        <Moved key={move.verb} {...move} />
      ))}
    </ul>
  );
  const summary = `${counted(moved.length, 'verb')} moved as a result`;
  return (
    <div>
      <strong>{done}.</strong> <span class="faint">Saved.</span>
      {moved.length > 0 && (
        <details open={moved.length <= MOVES_NAMED}>
          <summary>{summary}</summary>
          {list}
        </details>
      )}
    </div>
  );
}

const Progress = ({ label, done, cancellable }: Task): JSX.Element => (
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
  const { status, work, waiting, problem, outage } = known;
  const [seen, setSeen] = useState<WorkView>();
  // What has more to say than that it was done stays until the user goes elsewhere.
  const brief = work?.moved.length === 0 && status?.warnings.length === 0;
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
        {(outage || problem) && (
          <div class="notice problem">
            <div>{outage || problem}</div>
            {!outage && <Dismiss onClick={dismissProblem} />}
          </div>
        )}
      </div>
      {task && !outage && <Progress {...task} />}
      <div role="status">
        {work?.done && work !== seen && !problem && (
          <div class="notice">
            <div>
              <Outcome {...work} />
              {status?.warnings.map((warning) => (
                <p key={warning}>{warning}</p>
              ))}
            </div>
            <Dismiss onClick={() => setSeen(work)} />
          </div>
        )}
      </div>
    </footer>
  );
}
