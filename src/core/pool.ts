import { availableParallelism, totalmem } from 'node:os';
import { getEnvironmentData, parentPort, setEnvironmentData, Worker } from 'node:worker_threads';
import { InputError } from './errors.ts';
import { type Audience, audience, offPage, setAudience } from './options.ts';
import { workerFile } from './package-files.ts';

type Reply<Result> =
  { readonly result: Result } | { readonly refusal: Pick<InputError, 'problem' | 'remedy' | 'place'> };

interface Thread<Result> {
  readonly worker: Worker;
  /** A worker answers its tasks in the order that it got them. */
  readonly waiting: { resolve(result: Result): void; reject(error: unknown): void }[];
}

/** A worker words its messages for the audience of the job that made its pool. */
const AUDIENCE_KEY = 'verbarium audience';
const inherited = getEnvironmentData(AUDIENCE_KEY) as Audience | undefined;
if (inherited) setAudience(() => inherited);

function startWorker(name: string, workerData: unknown, reader: Audience): Worker {
  setEnvironmentData(AUDIENCE_KEY, reader);
  try {
    // The caller's own flags, such as --input-type, are not for our scripts.
    return new Worker(workerFile(name), { workerData, execArgv: [] });
  } finally {
    setEnvironmentData(AUDIENCE_KEY, inherited as Audience);
  }
}

/** One at work and one in hand, so that a thread never waits for the main one. */
const TASKS_PER_THREAD = 2;
/** Results that may wait, for each thread, behind a slow task that comes before them. */
const RESULTS_PER_THREAD = 4;

const MEMORY_PER_THREAD = 2 ** 30;

export const defaultWorkers = (): number =>
  Math.min(
    availableParallelism(),
    Math.ceil(Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEMORY_PER_THREAD),
  );

/** Its stack is in another thread, and this one's would only puzzle. */
function deathOf(code: number): Error {
  const message = `A worker stopped before its work was done (exit code ${code}). Try again.`;
  return Object.assign(new Error(message), { stack: message });
}

export interface PoolOptions {
  /** By default one a core, as far as there is a gigabyte of memory for each. */
  readonly workers?: number;
  readonly signal?: AbortSignal;
}

/**
 * Threads that keep state between tasks, started as the work needs them. A thread that fails or dies fails every
 * task from then on: what it held is lost, so no other may quietly take its place.
 */
export class Pool<Task, Result> {
  readonly #threads: Thread<Result>[] = [];
  readonly #size: number;
  readonly #start: () => Worker;
  readonly #failed = new AbortController();
  readonly #stopped: AbortSignal;
  #onReply = (): void => {};

  /** `name` is that of a `NAME.worker.ts`, which calls `serve`. */
  constructor(name: string, workerData: unknown, { workers = defaultWorkers(), signal }: PoolOptions = {}) {
    this.#size = workers;
    const reader = audience();
    this.#start = () => startWorker(name, workerData, reader);
    this.#stopped = AbortSignal.any(signal ? [this.#failed.signal, signal] : [this.#failed.signal]);
    this.#stopped.addEventListener('abort', () => {
      for (const { reject } of this.#threads.flatMap(({ waiting }) => waiting.splice(0))) reject(this.#stopped.reason);
      this.#onReply();
    });
  }

  #addThread(): Thread<Result> {
    const thread: Thread<Result> = { worker: this.#start(), waiting: [] };
    const fail = (error: unknown): void => this.#failed.abort(error);
    thread.worker
      .on('message', (reply: Reply<Result>) => {
        if ('result' in reply) thread.waiting.shift()?.resolve(reply.result);
        else fail(new InputError(reply.refusal.problem, reply.refusal.remedy, reply.refusal.place));
        this.#onReply();
      })
      .on('error', (error: NodeJS.ErrnoException) => {
        const tooLarge = new InputError(
          'A worker ran out of memory.',
          offPage('Give Node more, with --max-old-space-size.', 'Try a smaller corpus.'),
          {},
          { cause: error },
        );
        fail(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : error);
      })
      .on('exit', (code) => fail(deathOf(code)));
    this.#threads.push(thread);
    return thread;
  }

  #send({ worker, waiting }: Thread<Result>, task: Task): Promise<Result> {
    this.#stopped.throwIfAborted();
    worker.postMessage(task);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  async #freeThread(): Promise<Thread<Result>> {
    for (;;) {
      this.#stopped.throwIfAborted();
      const [idlest] = this.#threads.toSorted((a, b) => a.waiting.length - b.waiting.length);
      if (idlest?.waiting.length !== 0 && this.#threads.length < this.#size) return this.#addThread();
      if (idlest.waiting.length < TASKS_PER_THREAD) return idlest;
      await new Promise<void>((resolve) => {
        this.#onReply = resolve;
      });
    }
  }

  /** The tasks' results, in order. Tasks are drawn only as fast as they are done. */
  async *map(tasks: Iterable<Task> | AsyncIterable<Task>): AsyncIterable<Result> {
    const results: Promise<Result>[] = [];
    const done = new WeakSet<Promise<Result>>();
    for await (const task of tasks) {
      const result = this.#send(await this.#freeThread(), task);
      const settle = (): unknown => done.add(result);
      result.then(settle, settle);
      results.push(result);
      while (done.has(results[0]) || results.length > RESULTS_PER_THREAD * this.#size) yield* results.splice(0, 1);
    }
    yield* results;
  }

  /** Gives a task to each thread that has had one. */
  broadcast(task: Task): Promise<Result[]> {
    return Promise.all(this.#threads.map((thread) => this.#send(thread, task)));
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}

/** A worker's side of a `Pool`. */
export function serve<Task, Result>(perform: (task: Task) => Result | Promise<Result>): void {
  const answer = async (task: Task): Promise<Reply<Result>> => {
    try {
      return { result: await perform(task) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: { problem: error.problem, remedy: error.remedy, place: error.place } };
    }
  };
  let last = Promise.resolve();
  parentPort?.on('message', (task: Task) => {
    last = last.then(async () => parentPort?.postMessage(await answer(task)));
  });
}
