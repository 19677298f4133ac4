import type { JSX } from 'preact';
import { closestSpelling } from '../../src/core/spelling.ts';
import { counted } from '../../src/core/wording.ts';
import { useEditor } from '../editing/editor.ts';
import { useShortcuts } from '../hooks.ts';
import { type ShownClasses, useLexicon } from '../lexicon.ts';
import { href, type SubjectKind } from '../route.ts';
import { type Choice, Combobox, matching } from './combobox.tsx';

/** Every verb, or every class, as a choice. */
export const choicesOf = ({ overview }: ShownClasses, kind: SubjectKind, pick: (name: string) => void): Choice[] =>
  kind === 'verb'
    ? overview.verbs.map((entry) => ({ text: entry.verb, hint: `in ${entry.class}`, pick: () => pick(entry.verb) }))
    : overview.classes.map(({ name, verbs }) => ({
        text: name,
        hint: `class of ${counted(verbs.length, 'verb')}`,
        pick: () => pick(name),
      }));

const open = (kind: SubjectKind) => (name: string) => location.assign(href(kind, name));

export function Search(): JSX.Element {
  const lexicon = useLexicon();
  const editor = useEditor();
  useShortcuts((event) => {
    if (event.key !== '/') return;
    event.preventDefault();
    document.querySelector<HTMLElement>('search input')?.focus();
  });

  const choices = (typed: string): Choice[] => {
    const verb = (text: string, hint: string): Choice => ({ text, hint, pick: () => open('verb')(text) });
    const missing = lexicon.overview.missing.map((entry) => verb(entry.verb, 'not in the corpus'));
    const all = [
      ...choicesOf(lexicon, 'verb', open('verb')),
      ...missing,
      ...choicesOf(lexicon, 'class', open('class')),
    ];
    const found = matching(all, typed);
    const near = found.length === 0 && closestSpelling(typed, lexicon.verbs.keys());
    if (near) found.push(verb(near, 'did you mean this?'));
    if (editor && found[0]?.text !== typed) found.push(verb(typed, 'look it up in the corpus'));
    return found;
  };
  return (
    <search>
      <Combobox label="Find a verb or class" choices={choices} />
    </search>
  );
}
