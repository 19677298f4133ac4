import type { Edit, Receipt, Status, WorkView } from '../../src/server/protocol.ts';
import { ask, askFor, Outage } from './api.ts';
import { type Draft, Drafts } from './drafts.ts';
import type { Dropped } from './file-drop.tsx';
import { readdress } from './readdress.ts';

export interface Known {
  readonly status?: Status;
  readonly work?: WorkView;
  /** What this tab is waiting for. */
  readonly waiting?: string;
  readonly problem: string;
  /** Why the server cannot be reached. */
  readonly outage: string;
  readonly drafts: ReadonlyMap<string, Draft>;
}

export const NOTHING_KNOWN: Known = { problem: '', outage: '', drafts: new Map() };

const UNANSWERED = 'Your last change was not saved, as the explorer had stopped. Make it again.';

function formOf(files: readonly Dropped[]): FormData {
  const form = new FormData();
  for (const [, file] of files) form.append('file', file, file.name);
  return form;
}

/** Keeps a tab in step with the server, and sends its requests one after another. */
export class Connection {
  known = NOTHING_KNOWN;
  readonly drafts: Drafts = new Drafts(
    (verb, draft) => this.#inTurn(() => this.#saveNote(verb, draft)),
    () => this.learn({ drafts: this.drafts.byVerb }),
  );
  /** The edits that are waiting or under way. */
  readonly #pending = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly onChange: (known: Known) => void) {}

  learn(news: Partial<Known>): void {
    this.known = { ...this.known, ...news };
    this.onChange(this.known);
  }

  /** Picks up progress, and what other tabs have done. */
  async refresh(): Promise<void> {
    try {
      const status = await askFor<Status>('status');
      const behind =
        status.revision !== (this.known.work?.revision ?? 0) || status.folder !== this.known.status?.folder;
      if (behind && !this.known.waiting) {
        const shown = this.known.work;
        const work = status.revision > 0 ? await askFor<WorkView>('work') : undefined;
        // If the work has moved on, the change that got no answer may have been saved after all.
        const problem = this.known.problem === UNANSWERED ? '' : this.known.problem;
        if (this.known.work === shown) this.learn({ work, problem });
      }
      if (this.known.outage || JSON.stringify(status) !== JSON.stringify(this.known.status))
        this.learn({ status, outage: '' });
      this.drafts.open(status.folder);
      if (this.known.work) this.drafts.retry();
    } catch (error) {
      this.learn({ outage: (error as Error).message });
    }
  }

  #inTurn<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(request);
    this.#queue = answer.catch(() => {});
    return answer;
  }

  #enqueue<Answer>(waiting: string, request: () => Promise<Answer>): Promise<Answer | undefined> {
    return this.#inTurn(async () => {
      this.learn({ waiting, problem: '' });
      try {
        return await request();
      } catch (error) {
        this.learn(
          error instanceof Outage
            ? { problem: UNANSWERED, outage: error.message }
            : { problem: (error as Error).message },
        );
        return undefined;
      } finally {
        this.learn({ waiting: undefined });
        void this.refresh();
      }
    });
  }

  async #post(path: string, body: BodyInit): Promise<WorkView> {
    const revision = this.known.work?.revision ?? 0;
    const work = await askFor<WorkView>(path, [['revision', String(revision)]], { method: 'POST', body });
    this.learn({ work });
    return work;
  }

  #saveNote(verb: string, { text, was, sent }: Draft): Promise<WorkView> {
    const standing = this.known.work?.overview.verbs.find((entry) => entry.verb === verb)?.note;
    const edit: Edit = { type: 'note', verb, note: text, was: standing === sent ? (sent ?? was) : was };
    return this.#post('edit', JSON.stringify(edit));
  }

  send = async (edit: Edit): Promise<WorkView | undefined> => {
    const [key, seen] = [JSON.stringify(edit), this.known.work];
    // Only these mean something when they are asked for twice.
    if (this.#pending.has(key) && edit.type !== 'undo' && edit.type !== 'redo') return undefined;
    this.#pending.add(key);
    const request = (): Promise<WorkView> => this.#post('edit', JSON.stringify(readdress(edit, seen, this.known.work)));
    return this.#enqueue('Classing the verbs', request).finally(() => this.#pending.delete(key));
  };

  read = (role: string, files: readonly Dropped[]): Promise<WorkView | undefined> =>
    this.#enqueue('Reading the classes', () => this.#post(role, formOf(files)));

  readVerbs = (files: readonly Dropped[]): Promise<string[] | undefined> =>
    this.#enqueue('Reading the verbs', () => askFor('verbs', [], { method: 'POST', body: formOf(files) }));

  /** A file that is refused does not hold up the others. */
  upload = async (files: readonly Dropped[]): Promise<[path: string, Receipt][]> => {
    const receipts: [string, Receipt][] = [];
    await this.#enqueue('Copying the files', async () => {
      const refusals = files.length > 0 ? [] : ['There are no files in this folder.'];
      for (const [i, [path, body]] of files.entries()) {
        this.learn({ waiting: `Copying ${path} (${i + 1} of ${files.length})` });
        try {
          receipts.push([path, await askFor('upload', [['name', path]], { method: 'PUT', body })]);
        } catch (error) {
          // A file that the browser cannot read fails just as a stopped server does.
          if (error instanceof Outage) await ask('status');
          refusals.push(error instanceof Outage ? `${path} cannot be read.` : (error as Error).message);
        }
      }
      if (refusals.length > 0) throw new Error(refusals.join('\n'));
    });
    return receipts;
  };

  discard = (name: string): Promise<unknown> =>
    this.#enqueue('Removing the file', () => ask('upload', [['name', name]], { method: 'DELETE' }));

  report = async (sentences: boolean): Promise<Blob> =>
    (await ask('report', [['sentences', String(sentences)]])).blob();
}
