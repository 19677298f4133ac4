import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cleanUpOnExit } from './clean-up.ts';
import { writing } from './system-errors.ts';

/** A folder that goes when `remove` is called, or else when the process ends. */
export async function temporaryFolder(): Promise<{ path: string; remove(): void }> {
  const path = await writing(tmpdir(), () => mkdtemp(join(tmpdir(), 'verbarium-')));
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  const release = cleanUpOnExit(remove);
  return {
    path,
    remove() {
      release();
      remove();
    },
  };
}

export async function withTemporaryFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const { path, remove } = await temporaryFolder();
  return use(path).finally(remove);
}
