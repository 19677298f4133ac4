import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../src/core/wording.ts';
import { corpusName } from '../../src/report/method-text.ts';
import type { CorpusChoice, WorkView } from '../../src/server/protocol.ts';
import { href } from '../route.ts';
import { submitTo } from './dialog.tsx';
import { type Editor, useEditor } from './editor.ts';
import { FileDrop } from './file-drop.tsx';

const listOf = (work?: WorkView): string =>
  !work || work.wholeLexicon
    ? ''
    : [...work.overview.verbs, ...work.overview.missing].map(({ verb }) => verb).join('\n');

function CorpusFields({ status, work, upload, discard }: Editor): JSX.Element {
  const [chosen, choose] = useState(work ? '' : 'en');
  const radio = (value: string, text: string): JSX.Element => (
    <label class="choice">
      <input type="radio" name="corpus" value={value} checked={chosen === value} onChange={() => choose(value)} />{' '}
      {text}
    </label>
  );
  return (
    <fieldset>
      <legend>Corpus</legend>
      {work && radio('', `As now: ${corpusName(work.overview.run)}`)}
      {radio('en', 'The built-in English profile, which has no sentences')}
      {radio('de', 'The built-in German profile, which has no sentences')}
      {radio('uploads', 'Files of my own')}
      <div class="indented">
        <FileDrop
          label="Drop corpus files here, or click to pick them: text, CoNLL-U, XML, an archive, or a profile"
          onFiles={(files) => {
            choose('uploads');
            return upload(files);
          }}
        />
        <ul class="run-in">
          {status.uploads.map(({ name, bytes }) => (
            <li key={name}>
              {name} <span class="faint">{grouped(Math.ceil(bytes / 1000))} kB</span>
              <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => discard(name)}>
                ×
              </button>
            </li>
          ))}
        </ul>
        {chosen === 'uploads' && (
          <label>
            Their language
            <select name="language">
              <option value="">English text, or a parsed corpus in any language</option>
              <option value="de">German text</option>
            </select>
          </label>
        )}
      </div>
    </fieldset>
  );
}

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
  const { work, status, send, read } = editor;
  const list = listOf(work);
  const run = async (field: (name: string) => string): Promise<void> => {
    const from = field('corpus');
    const corpus: CorpusChoice =
      from === 'uploads' ? { from, language: field('language') || undefined } : { from: 'built-in', language: from };
    const found = await send({
      type: 'run',
      corpus: from ? corpus : undefined,
      list: work && field('list').replaceAll('\r', '') === list ? undefined : field('list'),
      method: field('method'),
      space: field('space'),
      k: Number(field('k')) || undefined,
      assignAll: field('assignAll') !== '',
    });
    if (found) location.assign(href(found.before && !from ? 'runs' : 'classes'));
  };
  const readAs = (role: 'seeds' | 'gold', view: string) => async (files: File[]) =>
    (await read(role, files)) && location.assign(href(view));

  if (!work && status.task && !status.task.cancellable) return <h1>Finding the classes…</h1>;
  return (
    <div class="narrow">
      <h1>{work ? 'Set-up' : 'Find the verb classes of a corpus'}</h1>
      <p class="faint">
        Your work is saved after each step, in {status.folder}.
        {work && ' A new run keeps your pins, names and notes, and can be undone.'}
      </p>
      <form onSubmit={submitTo(run)} key={work?.revision}>
        <CorpusFields {...editor} />
        <fieldset>
          <legend>Verbs</legend>
          <label>
            Paste a list, or leave this empty for every verb with enough uses
            {work?.wholeLexicon && ` (now ${counted(work.overview.verbs.length, 'verb')})`}
            <textarea name="list" rows={5} spellcheck={false} defaultValue={list} />
          </label>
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
