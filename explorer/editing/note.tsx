import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { ListedVerb } from '../../src/report/overview.ts';
import { DraftsContext, useWork } from './editor.ts';

/** A verb's note. It is saved at a pause in typing, and when the field or the page is left. */
export function Note({ entry: { verb, note = '' } }: { entry: ListedVerb }): JSX.Element {
  const { drafts } = useWork();
  const draft = useContext(DraftsContext).get(verb);
  useEffect(() => () => drafts.flush(), []);
  return (
    <textarea
      class="note"
      aria-label={`Note on ${verb}`}
      aria-invalid={draft?.problem !== undefined}
      placeholder="Add a note"
      rows={1}
      value={draft?.text ?? note}
      onInput={({ currentTarget }) => drafts.type(verb, currentTarget.value, note)}
      onBlur={() => drafts.flush()}
    />
  );
}
