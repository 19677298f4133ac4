import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../src/core/wording.ts';
import type { CorpusChoice, Upload } from '../../src/server/protocol.ts';
import { recall, remember } from '../stored.ts';
import { type Editor, useEditor } from './editor.ts';
import { type Dropped, FileDrop } from './file-drop.tsx';

/** Dropped files are the corpus, unless the user has chosen another since. */
function defaultChoice({ work, status: { uploads } }: Editor): string {
  const isNew = ({ name }: Upload): boolean => !work?.corpus.offered.includes(name);
  if (work?.corpus.dropped || uploads.some(isNew)) return 'uploads';
  return work ? '' : 'en';
}

/** What the fields say: nothing if the corpus is to stay. */
export function corpusChosen(field: (name: string) => string): CorpusChoice | undefined {
  const from = field('corpus');
  if (from === 'uploads') return { from, language: field('language') || undefined };
  return from ? { from: 'built-in', language: from } : undefined;
}

function Listed({ name, bytes, files, problem }: Upload): JSX.Element {
  const { discard } = useEditor() as Editor;
  return (
    <li>
      {name}{' '}
      <span class="faint">
        {files !== undefined && `${counted(files, 'file')}, `}
        {grouped(Math.ceil(bytes / 1000))} kB
      </span>
      <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => discard(name)}>
        ×
      </button>
      {problem && <p class="problem">{problem.replace(`${name}: `, '')}</p>}
    </li>
  );
}

/** `onVerbs` gets the verbs of any list that is dropped with the corpus. */
export function CorpusFields({ onVerbs }: { onVerbs: (verbs: readonly string[]) => void }): JSX.Element {
  const editor = useEditor() as Editor;
  const { status, work, upload } = editor;
  const [picked, pick] = useState<string>();
  const [remarks, setRemarks] = useState<readonly string[]>([]);
  const chosen = picked ?? defaultChoice(editor);
  const languageKey = `language ${status.folder}`;
  const [language, setLanguage] = useState(work?.corpus.dropped ? work.corpus.language : recall<string>(languageKey));

  const take = async (files: Dropped[]): Promise<void> => {
    setRemarks([]);
    const receipts = await upload(files);
    const lists = receipts.flatMap(([, receipt]) => ('verbs' in receipt ? [receipt.verbs] : []));
    if (lists.length > 0) onVerbs([...new Set(lists.flat())]);
    if (lists.length < receipts.length) pick('uploads');
    setRemarks(
      receipts.flatMap(([path, receipt]) => {
        if ('verbs' in receipt) return `${path} is a list of verbs, so they are now under Verbs.`;
        return receipt.name === path ? [] : `Another ${path} is here already, so this one is ${receipt.name}.`;
      }),
    );
  };
  const radio = (value: string, text: string): JSX.Element => (
    <label class="choice">
      <input type="radio" name="corpus" value={value} checked={chosen === value} onChange={() => pick(value)} /> {text}
    </label>
  );
  return (
    <fieldset>
      <legend>Corpus</legend>
      {work && radio('', `As now: ${work.run.corpus}`)}
      {work?.corpus.warnings.map((warning) => (
        <p key={warning} class="indented faint small">
          {warning}
        </p>
      ))}
      {radio('en', 'The built-in English profile, which has no sentences')}
      {radio('de', 'The built-in German profile, which has no sentences')}
      {radio('uploads', 'Files of my own')}
      <div class="indented">
        <FileDrop
          label="Drop corpus files or folders here, or click to pick files: text, Word, PDF, HTML, subtitles, CoNLL-U, XML, an archive, or a profile"
          onFiles={take}
        />
        <FileDrop folder label="Pick a whole folder" onFiles={take} />
        <div role="status">
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </div>
        {chosen !== 'uploads' && status.uploads.length > 0 && (
          <p class="faint">These are not used with the choice above:</p>
        )}
        <ul class="uploads">
          {status.uploads.map((each) => (
            <Listed key={each.name} {...each} />
          ))}
        </ul>
        {chosen === 'uploads' && (
          <label>
            Their language
            <select
              name="language"
              value={language ?? ''}
              onChange={({ currentTarget: { value } }) => {
                setLanguage(value);
                remember(languageKey, value);
              }}
            >
              <option value="">As the files show it</option>
              <option value="en">English</option>
              <option value="de">German</option>
            </select>
          </label>
        )}
      </div>
    </fieldset>
  );
}
