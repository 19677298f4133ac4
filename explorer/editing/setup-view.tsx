import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../src/core/wording.ts';
import type { WorkView } from '../../src/server/protocol.ts';
import { href } from '../route.ts';
import { CorpusFields, corpusChosen } from './corpus-fields.tsx';
import { submitTo } from './dialog.tsx';
import { type Editor, useEditor } from './editor.ts';
import { type Dropped, FileDrop } from './file-drop.tsx';

const listOf = (work?: WorkView): string =>
  !work || work.wholeLexicon
    ? ''
    : [...work.overview.verbs, ...work.overview.missing].map(({ verb }) => verb).join('\n');

function MethodFields({ status: { methods }, work }: Editor): JSX.Element {
  const [method, setMethod] = useState(work?.settings.method ?? methods[0].name);
  const [space, setSpace] = useState(work?.settings.space ?? '');
  const spaces = methods.find(({ name }) => name === method)?.spaces ?? [];
  return (
    <fieldset>
      <legend>Method</legend>
      <div class="fields">
        <label>
          Method
          <select
            name="method"
            value={method}
            onChange={(event) => {
              setMethod(event.currentTarget.value);
              setSpace('');
            }}
          >
            {methods.map(({ name, label }) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label>
          Features
          <select name="space" value={space || spaces[0]} onChange={(event) => setSpace(event.currentTarget.value)}>
            {spaces.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Number of classes
          <input name="k" type="number" min={1} placeholder="automatic" defaultValue={work?.settings.k} />
        </label>
      </div>
      {work && (
        <label class="choice">
          <input type="checkbox" name="assignAll" defaultChecked={work.settings.assignAll} /> Put every verb into a
          class that I have named or pinned verbs in
        </label>
      )}
    </fieldset>
  );
}

export function SetupView(): JSX.Element {
  const editor = useEditor() as Editor;
  const { work, status, send, read, readVerbs } = editor;
  const listField = useRef<HTMLTextAreaElement>(null);
  const fillList = (verbs?: readonly string[]): void => {
    if (verbs && listField.current) listField.current.value = verbs.join('\n');
  };
  const list = listOf(work);
  // The fields start afresh only when what they show has changed, and not for a note in another tab.
  const shown = JSON.stringify([list, work?.settings, work?.corpus, work?.run.corpus]);
  const run = async (field: (name: string) => string): Promise<void> => {
    const corpus = corpusChosen(field);
    const found = await send({
      type: 'run',
      corpus,
      list: work && field('list').replaceAll('\r', '') === list ? undefined : field('list'),
      method: field('method'),
      space: field('space'),
      k: Number(field('k')) || undefined,
      assignAll: field('assignAll') !== '',
    });
    if (found) location.assign(href(found.before?.corpus === found.run.corpus ? 'runs' : 'classes'));
  };
  const readAs = (role: 'seeds' | 'gold', view: string) => async (files: Dropped[]) =>
    (await read(role, files)) && location.assign(href(view));

  return (
    <div class="narrow">
      <h1>{work ? 'Set-up' : status.task ? 'Finding the classes…' : 'Find the verb classes of a corpus'}</h1>
      <p class="faint">
        Your work is saved after each step, in {status.folder}.
        {work && ' A new run keeps your pins, names and notes, and can be undone.'}
      </p>
      <form onSubmit={submitTo(run)} key={shown} hidden={!work && status.task !== undefined}>
        <CorpusFields onVerbs={fillList} />
        <fieldset>
          <legend>Verbs</legend>
          <label>
            Paste a list, or leave this empty for every verb with enough uses
            {work?.wholeLexicon && ` (now ${counted(work.overview.verbs.length, 'verb')})`}
            <textarea ref={listField} name="list" rows={5} spellcheck={false} defaultValue={list} />
          </label>
          <FileDrop
            label="Or drop a list or table of verbs here"
            onFiles={(files) => readVerbs(files).then(fillList)}
          />
        </fieldset>
        <MethodFields {...editor} />
        <button type="submit" class="main" disabled={status.task !== undefined}>
          Find the classes
        </button>
      </form>
      {work && (
        <>
          <h2>Bring in classes</h2>
          <p>
            A table with the columns verb and class, as CSV or xlsx, such as an export that you have edited; or
            VerbNet’s XML files.
          </p>
          <div class="fields">
            <FileDrop label="As seeds: pin these verbs in these classes" onFiles={readAs('seeds', 'classes')} />
            <FileDrop label="As a gold standard: only score against it" onFiles={readAs('gold', 'scores')} />
          </div>
        </>
      )}
    </div>
  );
}
