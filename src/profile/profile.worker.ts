import { workerData } from 'node:worker_threads';
import { serve } from '../core/pool.ts';
import { reading } from '../io/system-errors.ts';
import { inspectFile } from './file/open.ts';
import { mergeRange } from './merge-range.ts';
import { RunWriter } from './run-writer.ts';
import type { Task, Tasks } from './tasks.ts';

let writer: RunWriter | undefined;

const tasks: Tasks = {
  count({ block, model }) {
    writer ??= new RunWriter(workerData);
    return writer.count(block, model);
  },
  async spill() {
    const last = writer;
    // The merge needs the memory.
    writer = undefined;
    return last?.spill();
  },
  inspect: (path) => reading(path, () => inspectFile(path)),
  merge: mergeRange,
};

serve(([name, argument]: Task): unknown => tasks[name](argument as never));
