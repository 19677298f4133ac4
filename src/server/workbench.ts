import { InputError } from '../core/errors.ts';
import { sweepCounts } from './corpora.ts';
import { changesBetween } from './news.ts';
import { Classer, type Outcome } from './outcome.ts';
import type { BackgroundJob, WorkView } from './protocol.ts';
import { viewOf } from './view.ts';
import { advance, travel, type Work } from './work.ts';
import { WorkFile } from './work-file.ts';

/** What a change may use while it runs. */
export interface Tools {
  readonly classer: Classer;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
  readonly announce: (task: BackgroundJob) => void;
}

/** Makes the next step from the current one. If it returns the current one, there is no step. */
export type Change = (current: Outcome | undefined, tools: Tools) => Promise<Outcome>;

export const CANCELLED = new InputError('The count was cancelled.', 'Nothing has changed.');

/** Holds the work. Changes run one at a time, and none counts until it is on the disk. */
export class Workbench {
  task?: BackgroundJob;
  readonly #file: WorkFile;
  readonly #classer: Classer;
  #state?: { readonly work: Work; readonly outcome: Outcome; readonly view: WorkView };
  #queue: Promise<unknown> = Promise.resolve();
  #running = new AbortController();

  constructor(readonly folder: string) {
    this.#file = new WorkFile(folder);
    this.#classer = new Classer(folder);
  }

  get revision(): number {
    return this.#state?.work.revision ?? 0;
  }

  get state(): { readonly outcome: Outcome; readonly view: WorkView } {
    if (!this.#state) throw new InputError('There are no classes yet.', 'Find some first.');
    return this.#state;
  }

  /** Takes up the work that the folder holds, if it holds any. */
  async resume(): Promise<void> {
    const work = await this.#file.load();
    if (!work) return;
    const outcome = await this.#classer.explain(work.current);
    const changes = changesBetween(work.current.classes, outcome.step.classes);
    const done =
      changes.moved.length + changes.renamed.length > 0 ? 'Brought the work up to date with this release' : '';
    this.#state = { work, outcome, view: viewOf(work, outcome, { done, ...changes, warnings: [] }) };
  }

  cancel(): void {
    this.#running.abort(CANCELLED);
  }

  /** Resolves when no change is under way. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  async #checkFresh(revision: number): Promise<void> {
    if (await this.#file.changed()) await this.resume();
    if (revision !== this.revision)
      throw new InputError(
        'The work was changed in another tab, and this page now shows that.',
        'Make your change again.',
      );
  }

  #commit(revision: number, next: (tools: Tools) => Promise<[Work, Outcome, done: string]>): Promise<WorkView> {
    const committed = this.#queue
      .then(async () => {
        await this.#checkFresh(revision);
        const warnings = new Set<string>();
        this.#running = new AbortController();
        const [work, outcome, done] = await next({
          classer: this.#classer,
          signal: this.#running.signal,
          warn: (message) => warnings.add(message),
          announce: (task) => {
            this.task = task;
          },
        });
        const earlier = this.#state;
        if (earlier?.outcome === outcome) return earlier.view;
        const changes = earlier
          ? changesBetween(earlier.outcome.step.classes, outcome.step.classes)
          : { moved: [], renamed: [] };
        const view = viewOf(work, outcome, { done, ...changes, warnings: [...warnings] });
        if (this.task) await this.#checkFresh(revision);
        await this.#file.save(work);
        this.#state = { work, outcome, view };
        if (earlier?.work.current.corpus !== work.current.corpus) await sweepCounts(this.folder, work);
        return view;
      })
      .finally(() => {
        this.task = undefined;
      });
    this.#queue = committed.catch(() => {});
    return committed;
  }

  /** Makes a step, unless the work has moved on from the revision that it was asked of. */
  change(revision: number, change: Change): Promise<WorkView> {
    return this.#commit(revision, async (tools) => {
      const outcome = await change(this.#state?.outcome, tools);
      return [advance(this.#state?.work, outcome.step), outcome, outcome.step.label];
    });
  }

  travel(revision: number, way: 'undo' | 'redo'): Promise<WorkView> {
    return this.#commit(revision, async () => {
      const into = way === 'undo' ? 'past' : 'future';
      const from = this.#state?.work;
      if (!from?.[into].length) throw new InputError(`There is nothing to ${way}.`, 'The work is as it was.');
      const work = travel(from, into);
      const done = way === 'undo' ? `Undone: ${from.current.label}` : `Redone: ${work.current.label}`;
      return [work, await this.#classer.explain(work.current), done];
    });
  }
}
