import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { chmod, mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { cleanUpOnExit } from './clean-up.ts';
import { writing } from './system-errors.ts';

/**
 * Writes the whole content to the path that it is given, and is done with the file when it ends or fails. A write
 * stream is not: it may still create the file after its pipeline has failed.
 */
export type Writer = (draft: string) => Promise<void> | void;

const DRAFT = /^\..*\.(\d+)-[\da-f]{8}\.draft$/;

const draftPrefix = (target: string): string => `.${basename(target).slice(0, 50)}.`;

export const draftOf = (target: string): string =>
  join(dirname(target), `${draftPrefix(target)}${process.pid}-${randomBytes(4).toString('hex')}.draft`);

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a killed run left of this file. */
async function sweepDrafts(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const pid = name.startsWith(draftPrefix(target)) && DRAFT.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(dirname(target), name), { force: true });
  }
}

async function writeDraft(draft: string, target: string, write: Writer): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await sweepDrafts(target);
  await write(draft);
  const handle = await open(draft, 'r+');
  await handle.sync().finally(() => handle.close());
  const earlier = await stat(target).catch(() => undefined);
  if (earlier) await chmod(draft, earlier.mode);
}

/** Writes each file under a hidden name, and puts them in place only once all are whole and on the disk. */
export async function replaceFiles(files: Iterable<readonly [path: string, write: Writer]>): Promise<void> {
  const drafts: { path: string; target: string; draft: string }[] = [];
  const release = cleanUpOnExit(() => {
    for (const { draft } of drafts) rmSync(draft, { force: true });
  });
  try {
    for (const [path, write] of files) {
      const target = await realpath(path).catch(() => path);
      const draft = draftOf(target);
      drafts.push({ path, target, draft });
      await writing(path, () => writeDraft(draft, target, write));
    }
    for (const { path, target, draft } of drafts) await writing(path, () => rename(draft, target));
  } catch (error) {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft)));
    throw error;
  } finally {
    release();
  }
}

/** Replaces a file wholly or not at all. For files that show by their content that they are ours. */
export const replaceFile = (path: string, write: Writer): Promise<void> => replaceFiles([[path, write]]);
