import type { JSX } from 'preact';
import { href } from '../route.ts';
import { DialogButton, submitTo } from './dialog.tsx';
import { useWork } from './editor.ts';

export function NewClassButton(): JSX.Element {
  const { send } = useWork();
  const start = async (field: (name: string) => string): Promise<void> => {
    const name = field('name').normalize('NFC').replace(/\s+/g, ' ');
    if (await send({ type: 'start', name, list: field('list') })) location.assign(href('class', name));
  };
  return (
    <div class="on-screen">
      <DialogButton opener="New class…" title="Start a class from a few verbs">
        {() => (
          <form onSubmit={submitTo(start)}>
            <label>
              Name
              <input name="name" required autocomplete="off" />
            </label>
            <label>
              Verbs, with commas between them
              <input name="list" required autocomplete="off" spellcheck={false} />
            </label>
            <button type="submit">Start the class</button>
          </form>
        )}
      </DialogButton>
    </div>
  );
}
