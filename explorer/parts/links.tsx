import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Trait } from '../../src/classes/explain/findings.ts';
import { symbolOf } from '../../src/report/plots/symbols.ts';
import { useEditor } from '../editing/editor.ts';
import { SelectionContext, useLexicon } from '../lexicon.ts';
import { href, hrefHere, type Subject } from '../route.ts';

const DOUBTFUL = 0.5;

/** A verb, set so as to show whether it is doubtful, pinned, selected or just moved. */
export function VerbLink({ verb }: { verb: string }): JSX.Element {
  const { verbs, overview } = useLexicon();
  const [selected] = useContext(SelectionContext);
  const entry = verbs.get(verb);
  const marks = {
    doubtful: entry && !entry.seed && entry.confidence < DOUBTFUL,
    pinned: entry?.seed,
    selected: selected.has(verb),
    moved: useEditor()?.moved.has(verb),
  };
  const names = Object.entries(marks).flatMap(([name, holds]) => (holds ? name : []));
  return (
    <a
      class={`word ${names.join(' ')}`}
      lang={overview.run.profile.language}
      href={href('verb', verb)}
      data-verb={verb}
    >
      {verb}
    </a>
  );
}

export const VerbList = ({ verbs }: { verbs: readonly string[] }): JSX.Element => (
  <span class="word">{verbs.map((verb, i) => [i > 0 && ', ', <VerbLink key={verb} verb={verb} />])}</span>
);

export function ClassSymbol({ name }: { name: string }): JSX.Element {
  const { colour, shape } = symbolOf(useLexicon().classes.get(name)?.index ?? 0);
  return (
    <svg class="symbol" viewBox="-5 -5 10 10" aria-hidden="true">
      <path fill={colour} d={`M0 0${shape}`} />
    </svg>
  );
}

export function ClassLink({ name }: { name: string }): JSX.Element {
  if (!useLexicon().classes.has(name)) return <span class="word">{name}</span>;
  return (
    <a class="word" href={href('class', name)}>
      <ClassSymbol name={name} />
      {name}
    </a>
  );
}

interface EvidenceProps {
  readonly of: Subject;
  readonly trait?: Trait;
  readonly children: ComponentChildren;
}

/** Opens the sentences behind a figure. */
export function EvidenceLink({ of, trait, children }: EvidenceProps): JSX.Element {
  const bare = trait && {
    kind: trait.kind,
    label: trait.label,
    frame: trait.frame,
    slot: trait.slot,
    word: trait.word,
  };
  const target = hrefHere({ of, trait: bare });
  return (
    <a class="evidence" href={target} aria-current={target === location.hash || undefined}>
      {children}
    </a>
  );
}
