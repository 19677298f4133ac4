import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useEditor } from './editor.ts';

interface Props {
  /** The button's text. */
  readonly opener: string;
  readonly shortcut?: string;
  readonly title: string;
  readonly children: (close: () => void) => ComponentChildren;
}

function Dialog({ title, children, onClose }: Omit<Props, 'opener'> & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const problem = useEditor()?.problem;
  const [earlierProblem] = useState(problem);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children(close)}
      <p role="alert">{problem !== earlierProblem && problem}</p>
      <button type="button" class="close quiet" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}

/** A button that asks a question before it acts. */
export function DialogButton({ opener, shortcut, ...dialog }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  // Another tab may put another verb in this place, and the answer would then be to a question never asked.
  useLayoutEffect(() => setOpen(false), [dialog.title]);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-keyshortcuts={shortcut}
        title={dialog.title}
        onClick={() => setOpen(true)}
      >
        {opener}
      </button>
      {open && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Hands a form's fields to `act`, in place of sending them anywhere. */
export const submitTo =
  (act: (field: (name: string) => string) => unknown) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    act((name) => String(fields.get(name) ?? '').trim());
  };
