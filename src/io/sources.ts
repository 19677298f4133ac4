import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { endOfPath, isAbsolutePath } from '../core/paths.ts';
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

/** Names the files under some sources as `sharedPath` would name the sources, but keeps any two apart. */
export function sharedNamer(sources: readonly string[]): (file: string) => string {
  const absolute = [...new Set(sources.filter(isAbsolutePath).map((source) => resolve(source)))];
  const names = new Map<string, string>();
  for (let depth = 1, left = absolute; left.length > 0; depth++) {
    const ends = left.map((source) => endOfPath(source, depth));
    const uses = new Map<string, number>();
    for (const end of ends) uses.set(end, (uses.get(end) ?? 0) + 1);
    for (const [i, source] of left.entries())
      if (uses.get(ends[i]) === 1 || depth > source.length) names.set(source, ends[i]);
    left = left.filter((source) => !names.has(source));
  }
  return (file) => {
    if (!isAbsolutePath(file)) return file;
    const path = resolve(file);
    for (let end = path.length; end > 0; end--) {
      const name = end === path.length || /[/\\:]/.test(path[end]) ? names.get(path.slice(0, end)) : undefined;
      if (name !== undefined) return name + path.slice(end);
    }
    return endOfPath(file);
  };
}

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
