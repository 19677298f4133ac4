import { defaultWorkers, Pool, type PoolOptions } from '../../core/pool.ts';
import type { Matrix } from '../../core/shapes.ts';
import type { RunSetUp } from '../spec/set-up.ts';
import { orUnavailable, Unavailable } from '../unavailable.ts';
import type { Journal } from './journal.ts';
import { type MethodRun, performMethods } from './methods.ts';
import type { Done, Run, RunBatch } from './perform.ts';
import { needsRun, type Schedule } from './schedule.ts';

export interface RunProgress {
  readonly done: number;
  readonly share: number;
}

/** Few enough that every thread has work, and that little is lost on an interruption. */
const REPEATS_IN_A_BATCH = 10;

/** Runs with the same key have work to share, or are repeats of one set-up. */
function batchKey({ options }: Run, repeat: number): string {
  const { withoutFrames, values, variant, measure, select, objective, algorithm } = options;
  const part = Math.floor(repeat / REPEATS_IN_A_BATCH);
  return JSON.stringify([withoutFrames, values, variant, measure, select, objective, algorithm, part]);
}

/** Every run's key, and the runs that the journal lacks. */
async function gather(
  setUps: readonly RunSetUp[],
  schedule: Schedule,
  journal: Journal,
): Promise<{ keys: Set<string>; batches: RunBatch[]; methods: MethodRun[] }> {
  const keys = new Set<string>();
  const tables = new Map<Matrix, Map<string, Run[]>>();
  const methods: MethodRun[] = [];
  for (const setUp of setUps.filter(needsRun)) {
    const scheduled = await orUnavailable(schedule.of(setUp));
    if (scheduled instanceof Unavailable) continue;
    const { task, counts, runs, reruns } = scheduled;
    for (const [repeat, run] of [...runs, ...reruns].entries()) {
      if (keys.size === keys.add(run.key).size || journal.done.has(run.key)) continue;
      if (counts) {
        const [groups, key] = [tables.get(counts) ?? new Map<string, Run[]>(), batchKey(run, repeat)];
        if (!groups.has(key)) tables.set(counts, groups.set(key, []));
        groups.get(key)?.push(run);
      } else methods.push({ task, setUp, run });
    }
  }
  const batches = [...tables].flatMap(([counts, groups]) => [...groups.values()].map((runs) => ({ counts, runs })));
  return { keys, batches, methods };
}

const sizeOf = ({ counts }: RunBatch): number => counts.verbs.length * counts.values.length;

/** Does the batches on every core, the largest tables first, and hands each over as soon as it is done. */
async function performBatches(
  batches: readonly RunBatch[],
  onDone: (runs: Done[]) => Promise<void>,
  { workers = defaultWorkers(), signal }: PoolOptions,
): Promise<void> {
  const waiting = batches.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  // A pool keeps its results in order, and batches differ too much in length for that, so each thread has its own.
  const pools = waiting
    .slice(0, workers)
    .map(() => new Pool<RunBatch, Done[]>('experiment', {}, { workers: 1, signal }));
  const work = async (pool: Pool<RunBatch, Done[]>): Promise<void> => {
    while (waiting.length > 0) for await (const runs of pool.map(waiting.splice(-1))) await onDone(runs);
  };
  try {
    await Promise.all(pools.map(work));
  } finally {
    waiting.length = 0;
    await Promise.all(pools.map((pool) => pool.close()));
  }
}

/** Does the runs that the journal lacks, and tells how many there are in all, and how many were done before. */
export async function dispatch(
  setUps: readonly RunSetUp[],
  schedule: Schedule,
  journal: Journal,
  options: PoolOptions & { readonly onRuns?: (progress: RunProgress) => void },
): Promise<{ runs: number; resumed: number }> {
  const { keys, batches, methods } = await gather(setUps, schedule, journal);
  const resumed = [...keys].filter((key) => journal.done.has(key)).length;
  let done = resumed;
  const record = async (runs: Done[]): Promise<void> => {
    await journal.add(runs);
    done += runs.length;
    options.onRuns?.({ done, share: done / keys.size });
    options.signal?.throwIfAborted();
  };
  await performBatches(batches, record, options);
  for await (const run of performMethods(methods)) await record([run]);
  return { runs: keys.size, resumed };
}
