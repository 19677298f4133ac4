import { constants } from 'node:os';
import type { SourceOptions } from '../core/schema/shared.ts';
import { STOP_SIGNALS } from '../io/clean-up.ts';
import { note, warn } from './print.ts';
import type { ProgressBar } from './progress.ts';

/** Shells add a signal's number to this. */
const EXIT_BY_SIGNAL = 128;

/** Runs a job that may have to count a corpus, with a progress bar, warnings, and a tidy end when it is stopped. */
export async function whileCounting<Result>(
  job: (hooks: Pick<SourceOptions, 'warn' | 'onProgress'>) => Promise<Result>,
  { label = 'Counting', isResumable = false } = {},
): Promise<Result> {
  let bar: ProgressBar | undefined;
  let started = false;
  const stop = (signal: NodeJS.Signals): void => {
    bar?.clear();
    note(isResumable ? 'Stopped. Give the same command again to go on.' : 'Stopped.');
    process.exit(EXIT_BY_SIGNAL + constants.signals[signal]);
  };
  // A handler would keep Ctrl-C waiting through whatever the job goes on to compute.
  const finish = (): void => {
    bar?.clear();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  // A job that only opens a profile never needs the bar, and starts sooner without it.
  const start = async (): Promise<void> => {
    for (const signal of STOP_SIGNALS) process.once(signal, stop);
    bar = (await import('./progress.ts')).progressBar(label, 'words');
  };
  try {
    return await job({
      warn(message) {
        bar?.clear();
        warn(message);
      },
      onProgress(progress) {
        if (progress.share === 1) return finish();
        if (!started) void start();
        started = true;
        bar?.update(progress);
      },
    });
  } finally {
    finish();
  }
}
