import { rmSync } from 'node:fs';
import { mkdir, readFile, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { isRunning } from './atomic.ts';
import { cleanUpOnExit } from './clean-up.ts';
import { writing } from './system-errors.ts';

/** A holder touches its lock this often, since another machine cannot ask whether its process lives. */
const HEARTBEAT_MS = 5000;
const STALE_MS = 60_000;

/** The process that holds a lock, unless it has died. */
async function holderOf(lock: string): Promise<string | undefined> {
  const found = await Promise.all([readFile(lock, 'utf8'), stat(lock)]).catch(() => undefined);
  if (!found) return undefined;
  const [pid, host] = found[0].split(' ');
  const age = Date.now() - found[1].mtimeMs;
  // An empty lock is being written, or was cut off by a crash.
  if (!host) return age < HEARTBEAT_MS ? 'just started' : undefined;
  const isAlive = age < STALE_MS && (host !== hostname() || isRunning(Number(pid)));
  return isAlive ? `process ${pid} on ${host}` : undefined;
}

async function acquire(lock: string, file: string): Promise<void> {
  await mkdir(dirname(lock), { recursive: true });
  for (;;) {
    try {
      return await writeFile(lock, `${process.pid} ${hostname()}`, { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const holder = await holderOf(lock);
    if (holder)
      throw new InputError(
        `Another count or merge (${holder}) is already writing this.`,
        'Wait for it to end, or choose another name for the output.',
        { file },
      );
    rmSync(lock, { force: true });
  }
}

/** Does the long work of making `out`, and refuses any other job that would make it meanwhile. */
export async function withLock<Result>(out: string, work: () => Promise<Result>): Promise<Result> {
  const lock = join(dirname(out), `.${basename(out)}.lock`);
  await writing(out, () => acquire(lock, out));
  const unlock = (): void => rmSync(lock, { force: true });
  const release = cleanUpOnExit(unlock);
  const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    release();
    unlock();
  }
}
