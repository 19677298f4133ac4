import type { ComponentChildren, JSX } from 'preact';
import { someOf } from '../../src/core/wording.ts';
import type { ListedVerb } from '../../src/report/overview.ts';
import { useLexicon } from '../lexicon.ts';
import { ClassPicker } from './class-picker.tsx';
import { useWork } from './editor.ts';

export function MoveButton({
  verbs,
  opener = 'Move…',
  shortcut,
}: {
  verbs: readonly string[];
  opener?: string;
  shortcut?: string;
}): JSX.Element {
  const { send } = useWork();
  const entries = useLexicon().verbs;
  const only = verbs.length === 1 ? entries.get(verbs[0]) : undefined;
  return (
    <ClassPicker
      opener={opener}
      shortcut={shortcut}
      title={`Move ${someOf(verbs, 3)} to`}
      likely={only ? [only.second, only.runnerUp] : verbs.map((verb) => entries.get(verb)?.class)}
      except={only?.class}
      allowNew
      onPick={(to) => send({ type: 'move', verbs, to })}
    />
  );
}

export function SecondClassButton({
  entry: { verb, second, runnerUp, class: first },
}: {
  entry: ListedVerb;
}): JSX.Element {
  const { send } = useWork();
  const give = (name: string): unknown => send({ type: 'second', verb, class: name });
  if (!second)
    return (
      <ClassPicker
        opener="Second class…"
        title={`Second class of ${verb}`}
        likely={[runnerUp]}
        except={first}
        onPick={give}
      />
    );
  return (
    <button type="button" onClick={() => give('')}>
      No second class
    </button>
  );
}

export function VerbActions({ entry, children }: { entry: ListedVerb; children?: ComponentChildren }): JSX.Element {
  const { send } = useWork();
  const { verb, seed, class: name } = entry;
  return (
    <div class="actions on-screen">
      <button
        type="button"
        aria-pressed={seed}
        title={`Keep ${verb} in this class, and let it draw its like`}
        onClick={() => send(seed ? { type: 'unpin', verb } : { type: 'move', verbs: [verb], to: name })}
      >
        {seed ? 'Pinned' : 'Pin'}
      </button>
      <MoveButton verbs={[verb]} />
      <button
        type="button"
        title={`Keep ${verb} out of this class`}
        onClick={() => send({ type: 'reject', verb, class: name })}
      >
        Reject
      </button>
      {children}
    </div>
  );
}
