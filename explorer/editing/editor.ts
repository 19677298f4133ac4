import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Edit, Receipt, Status, WorkView } from '../../src/server/protocol.ts';
import type { Draft, Drafts } from './drafts.ts';
import type { Dropped } from './file-drop.tsx';

/** What `explore` adds to a report. */
export interface Editor {
  readonly status: Status;
  readonly work?: WorkView;
  /** The verbs that followed the last correction. */
  readonly moved: ReadonlySet<string>;
  /** Why the last request failed. */
  readonly problem: string;
  readonly online: boolean;
  readonly drafts: Drafts;
  /** Each of these resolves to the work as it then stands, or to nothing if it was refused. */
  send(edit: Edit): Promise<WorkView | undefined>;
  read(role: 'seeds' | 'gold', files: readonly Dropped[]): Promise<WorkView | undefined>;
  readVerbs(files: readonly Dropped[]): Promise<string[] | undefined>;
  upload(files: readonly Dropped[]): Promise<[path: string, Receipt][]>;
  discard(upload: string): Promise<unknown>;
  report(sentences: boolean): Promise<Blob>;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

/** Apart from the editor, so that typing a note draws only its field again. */
export const DraftsContext = createContext<ReadonlyMap<string, Draft>>(new Map());

/** Nothing in a report. */
export const useEditor = (): Editor | undefined => useContext(EditorContext);

/** For the parts that only `explore` shows, once it has classes. */
export const useWork = (): Editor & { readonly work: WorkView } =>
  useContext(EditorContext) as Editor & { work: WorkView };
