import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isHidden } from './packed/signatures.ts';
import { reading } from './system-errors.ts';

export const STANDARD_INPUT = '-';

export interface SourceFile {
  readonly path: string;
  /** Unknown for standard input and other pipes, which can be read only once. */
  readonly size?: number;
  /** In milliseconds. It moves on even when a copy keeps the old date. */
  readonly modified: number;
  /** Found in a folder, not named by the user. */
  readonly found: boolean;
}

export const nameOfSource = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

/** The files behind some paths, in a fixed order. A file that two paths or links lead to comes once. */
export async function listFiles(paths: readonly string[], onRepeat?: (path: string) => void): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const seen = new Set<string>();

  async function add(path: string, found: boolean): Promise<void> {
    const status = await reading(path, () => stat(path));
    if (!status.isFile() && !status.isDirectory()) {
      if (!found) files.push({ path, modified: Date.now(), found });
      return;
    }
    const real = await reading(path, () => realpath(path));
    if (seen.has(real)) return onRepeat?.(path);
    seen.add(real);
    if (status.isFile())
      files.push({ path, size: status.size, modified: Math.max(status.mtimeMs, status.ctimeMs), found });
    else
      for (const name of (await reading(path, () => readdir(path))).sort())
        if (!isHidden(name)) await add(join(path, name), true);
  }

  if (paths.includes(STANDARD_INPUT)) files.push({ path: STANDARD_INPUT, modified: Date.now(), found: false });
  for (const path of paths) if (path !== STANDARD_INPUT) await add(path, false);
  return files;
}
